"""Messages that are not text. Each is noted in the conversation, so that staff see that it came."""

from django.utils.translation import gettext as _

from memory.models import Conversation
from shop_assistant.channels.line import client
from shop_assistant.channels.line.conversations import conversation_of, store
from shop_assistant.channels.line.models import Chat, Event
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.staff import say
from shop_assistant.chat.handoff.states import call_staff, is_held
from shop_assistant.chat.limits import Refused
from shop_assistant.chat.pictures.receiving import admit_picture, pass_to_staff

DOWNLOAD_ATTEMPTS = 3
# LINE describes a sticker in English keywords, whatever its own language.
THANKS = {"thanks", "thank you", "thankyou", "thx", "grateful", "appreciate"}
FAREWELL = {"bye", "goodbye", "see you", "good night", "goodnight"}
UPSET = {"angry", "mad", "annoyed", "upset", "frustrated", "disappointed"}
AGREEMENT = {"ok", "okay", "yes", "roger", "got it", "understood"}


def answer_stickers(chat: Chat, events: list[Event]) -> None:
    conversation = conversation_of(chat)
    for event in events:
        store(conversation, event, _("[Sticker]"))
    _say_unless_held(conversation, _answer_to_sticker(set(events[-1].content.lower().splitlines())))


def pass_on_pictures(chat: Chat, events: list[Event]) -> None:
    """One that cannot be fetched, or is over a limit, is still there for staff in LINE's own app."""
    # Fetched before anything is locked.
    fetched = [_fetch(event) for event in events]
    conversation, replies = conversation_of(chat), []
    for event, content in zip(events, fetched, strict=True):
        try:
            jpeg = admit_picture(conversation, content)
        except Refused:
            store(conversation, event, _("[A picture, to be opened in LINE's own app]"))
            replies.append(_thank_and_call_staff(conversation))
        else:
            replies.append(pass_to_staff(store(conversation, event, _("[Picture]")), jpeg))
    _say_unless_held(conversation, replies[0])


def pass_on_files(chat: Chat, events: list[Event]) -> None:
    conversation = conversation_of(chat)
    for event in events:
        store(conversation, event, " ".join([_("[A file or video, to be opened in LINE's own app]"), event.content]))
    _say_unless_held(conversation, _thank_and_call_staff(conversation))


def ask_for_words(chat: Chat, events: list[Event]) -> None:
    conversation = conversation_of(chat)
    for event in events:
        store(conversation, event, " ".join([_("[A voice message or location]"), event.content]))
    _say_unless_held(conversation, _("I can only read typed messages. Please type it, or ask for our staff."))


def _answer_to_sticker(keywords: set[str]) -> str:
    if keywords & THANKS:
        return _("You're welcome! 😊")
    if keywords & FAREWELL:
        return _("See you again! 👋")
    if keywords & UPSET:
        return _("Is something wrong? Tell me about it, or ask for our staff.")
    if keywords & AGREEMENT:
        return _("😊 Just write if you need anything else.")
    return _("😊 What can I help you with?")


def _fetch(event: Event) -> bytes:
    try:
        return client.download(event.message_id)
    except client.Failed as failure:
        if failure.may_pass and event.attempts + 1 < DOWNLOAD_ATTEMPTS:
            raise
        return b""


def _thank_and_call_staff(conversation: Conversation) -> str:
    return _("Thank you, we have received it.") + " " + call_staff(conversation, reason=Handoff.Reason.IMAGE)


def _say_unless_held(conversation: Conversation, text: str) -> None:
    """Storing the message locked the shopper, so staff cannot take the chat between the check and the reply."""
    if not is_held(conversation):
        say(conversation, text)
