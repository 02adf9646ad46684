"""A stored turn as LINE messages: its words, its cards, and the buttons to tap next."""

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from language.reader.meaning import Context
from memory.models import Trace, Turn
from sales.cart import read_cart
from shop_assistant.channels.line.layout import parts
from shop_assistant.channels.line.layout.bills import with_bill
from shop_assistant.channels.line.layout.cart import cart_message
from shop_assistant.channels.line.layout.parts import Json, tap, texts, with_quick_replies
from shop_assistant.channels.line.layout.products import carousel
from shop_assistant.chat.answers import evidence_of
from shop_assistant.chat.bills.notices import bill_shown_by
from shop_assistant.chat.handoff.staff import in_shoppers_language
from shop_assistant.chat.pictures.links import picture_path
from shop_assistant.chat.state import State


def messages_of(turn: Turn) -> list[Json]:
    if hasattr(turn, "picture"):
        return _signed(turn, [parts.image(f"{settings.PUBLIC_URL}{picture_path(turn)}")])
    trace = turn.trace if hasattr(turn, "trace") else Trace()
    with in_shoppers_language(turn.conversation) if trace.pk is None else translation.override(trace.language):
        bill = None if turn.conversation.is_group else bill_shown_by(turn)
        said = with_bill(turn.text, bill, turn.conversation) if bill else texts(turn.text)
        cards = _cards(turn, trace, shows_bill=bill is not None)
        question, actions = _what_next(turn, trace, shows_bill=bill is not None)
    return with_quick_replies(_signed(turn, [*said, *cards, *question][: parts.MAX_MESSAGES]), actions)


def plain_messages_of(turn: Turn) -> list[Json]:
    return texts(turn.text)[: parts.MAX_MESSAGES]


def consent_question() -> tuple[list[Json], list[Json]]:
    question = _(
        "Shall we remember you next time? We would keep what you tell us, such as sizes and tastes. "
        "You can see or erase it at any time."
    )
    return texts(question), [tap(_("Remember me"), "consent", yes=1), tap(_("No, thanks"), "consent", yes=0)]


def memory_button() -> Json:
    return tap(_("What we remember"), "memory")


def _signed(turn: Turn, messages: list[Json]) -> list[Json]:
    sender = {"sender": {"name": parts.clip(turn.name, parts.MAX_LABEL)}} if turn.name else {}
    return [message | sender for message in messages]


def _cards(turn: Turn, trace: Trace, *, shows_bill: bool) -> list[Json]:
    cards = []
    if offers := evidence_of([trace])[0].offers:
        cards.append(carousel(offers, reply_id=turn.pk))
    if trace.shows_cart and not shows_bill and (cart := read_cart(turn.conversation.shopper)).lines:
        cards.append(cart_message(turn.conversation, cart))
    return cards


def _what_next(turn: Turn, trace: Trace, *, shows_bill: bool) -> tuple[list[Json], list[Json]]:
    """One question at a time: the reply's own, else consent, else a rating."""
    # A bill's card has its own button to agree, which names the version shown.
    if choices := [each for each in trace.choices if not (shows_bill and each["text"] == _("Place the order"))]:
        return _offer(choices, is_about_options=State.load(turn.conversation.state).context is Context.VARIANT)
    if turn.conversation.is_group or shows_bill or not turn.reply_to_id:
        return [], []
    if _should_ask_consent(turn, trace):
        return consent_question()
    has_cart = not trace.shows_cart and turn.shopper.cart_lines.exists()
    return [], [
        tap("👍", "rate", reply=turn.pk, good=1),
        tap("👎", "rate", reply=turn.pk, good=0),
        *([tap(_("Your cart"), "cart")] if has_cart else []),
        memory_button(),
    ]


def _offer(choices: list[dict[str, str]], *, is_about_options: bool) -> tuple[list[Json], list[Json]]:
    """As a menu if a quick reply would clip a label, or if a shopper on a computer would need it to buy."""
    buttons = [(choice["label"], parts.saying(choice["label"], choice["text"])) for choice in choices]
    if is_about_options or not all(parts.fits_button(choice["label"]) for choice in choices):
        return [parts.menu(_("Please choose"), buttons[: parts.MAX_QUICK_REPLIES])], []
    return [], [action for _label, action in buttons]


def _should_ask_consent(turn: Turn, trace: Trace) -> bool:
    """Quick replies vanish at the next message, so it is asked again when there is something to remember."""
    if turn.conversation.shopper.consent_answered_at or trace.intent == "handoff":
        return False
    earlier_replies = turn.conversation.turns.filter(pk__lt=turn.pk, reply_to__isnull=False)
    return bool(trace.remembered_ids) or not earlier_replies.exists()
