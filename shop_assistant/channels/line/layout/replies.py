"""A stored turn as LINE messages: its words, its cards, and what she can tap next."""

from django.utils import translation
from django.utils.translation import gettext as _

from memory.models import Trace, Turn
from sales.cart import read_cart
from shop_assistant.channels.line.layout import parts
from shop_assistant.channels.line.layout.cart import cart_message
from shop_assistant.channels.line.layout.parts import Json, tap, texts, with_quick_replies
from shop_assistant.channels.line.layout.products import carousel
from shop_assistant.chat.answers import evidence_of


def messages_of(turn: Turn) -> list[Json]:
    if not hasattr(turn, "trace"):
        sender = {"sender": {"name": parts.clip(turn.name, parts.MAX_LABEL)}} if turn.name else {}
        return [message | sender for message in plain_messages_of(turn)]
    with translation.override(turn.trace.language):
        cards = _cards(turn, turn.trace)
        question, actions = _what_next(turn, turn.trace)
    said = texts(turn.text)[: parts.MAX_MESSAGES - len(cards) - len(question)]
    return with_quick_replies([*said, *cards, *question], actions)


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


def _cards(turn: Turn, trace: Trace) -> list[Json]:
    cards = []
    if offers := evidence_of([trace])[0].offers:
        cards.append(carousel(offers, reply_id=turn.pk))
    if trace.shows_cart and (cart := read_cart(turn.conversation.shopper)).lines:
        cards.append(cart_message(turn.conversation, cart))
    return cards


def _what_next(turn: Turn, trace: Trace) -> tuple[list[Json], list[Json]]:
    """One question at a time: the reply's own, else consent, else how she liked it."""
    if trace.choices:
        return [], [parts.saying(choice["label"], choice["text"]) for choice in trace.choices]
    if turn.conversation.is_group:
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


def _should_ask_consent(turn: Turn, trace: Trace) -> bool:
    """Quick replies go with her next message, so it is asked again when she tells something worth keeping."""
    if turn.conversation.shopper.consent_answered_at or trace.intent == "handoff":
        return False
    earlier_replies = turn.conversation.turns.filter(pk__lt=turn.pk, reply_to__isnull=False)
    return bool(trace.remembered_ids) or not earlier_replies.exists()
