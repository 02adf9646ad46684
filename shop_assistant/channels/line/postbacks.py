"""What each button does. Its data comes from a phone, so every id is looked up among the shopper's own records."""

from collections.abc import Callable
from urllib.parse import parse_qsl

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from memory.models import Turn
from sales.errors import SaleError
from shop_assistant.channels.line import cart, checkout, linking
from shop_assistant.channels.line.conversations import conversation_of
from shop_assistant.channels.line.layout.parts import Json, link, prompt, saying, texts, with_quick_replies
from shop_assistant.channels.line.layout.replies import memory_button
from shop_assistant.channels.line.models import Chat
from shop_assistant.channels.line.outbox import deliver, tell
from shop_assistant.chat import answers
from shop_assistant.chat.consent import answer_consent
from shop_assistant.web import links

Values = dict[str, int]

# LINE on a computer shows no quick replies, and a rich menu's button may send plain text.
TYPED = {gettext_noop("What we remember"): "do=memory", gettext_noop("My data"): "do=memory"}


def typed_action(text: str) -> str:
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for phrase, data in TYPED.items():
                if text.casefold() == _(phrase).casefold():
                    return data
    return ""


def act(chat: Chat, data: str) -> None:
    """Data that is not ours comes from another tool's buttons, and gets no answer."""
    fields = dict(parse_qsl(data))
    if (name := fields.pop("do", "")) not in ACTIONS:
        return
    if chat.is_group and name in PRIVATE:
        tell(chat, texts(_("Please ask me that in a private chat.")))
        return
    values = {key: int(value) for key, value in fields.items() if value.isdecimal() and len(value) < 19}
    try:
        messages = ACTIONS[name](chat, values)
    except SaleError as error:
        messages = texts(str(error))
    if messages:
        tell(chat, messages)


def _consent(chat: Chat, values: Values) -> list[Json]:
    agrees = values.get("yes") == 1
    if health_question := answer_consent(conversation_of(chat), remember=agrees):
        deliver(health_question)
        return []
    thanks = _("Thank you. I'll remember what you tell me.") if agrees else _("All right, I won't remember you.")
    advice = _("To see or change this at any time, send “%(words)s”.") % {"words": _("My data")}
    return with_quick_replies(texts(f"{thanks} {advice}"), [memory_button()])


def _memory(chat: Chat, _values: Values) -> list[Json]:
    minutes = links.LIFETIME.total_seconds() // 60
    text = _("See, correct or erase what we remember. This link is only for you, and works for %(minutes)d minutes.")
    return prompt(text % {"minutes": minutes}, link(_("What we remember"), links.memory_link(chat.shopper)))


def _rate(chat: Chat, values: Values) -> list[Json]:
    is_good = values.get("good") == 1
    if reply := Turn.objects.filter(shopper=chat.shopper, pk=values.get("reply", 0)).first():
        answers.rate(reply, 1 if is_good else -1)
    if is_good:
        return texts(_("Thank you!"))
    ask_staff = saying(_("Ask our staff"), _("I would like to talk to a person"))
    return with_quick_replies(texts(_("Sorry that did not help. Would you like to ask our staff?")), [ask_staff])


ACTIONS: dict[str, Callable[[Chat, Values], list[Json]]] = {
    "add": cart.add,
    "remove": cart.remove,
    "cart": cart.show,
    "order": checkout.ask_for_bill,
    "agree": checkout.agree,
    "consent": _consent,
    "memory": _memory,
    "rate": _rate,
    "link": linking.confirm,
}
PRIVATE = ("order", "agree", "consent", "memory", "link")
