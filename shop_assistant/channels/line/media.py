"""Messages that are not text. Each is noted in the conversation, so that staff see that it came."""

from django.utils.translation import gettext as _

from memory.models import Conversation
from shop_assistant.channels.line import client
from shop_assistant.channels.line.conversations import conversation_of, store
from shop_assistant.channels.line.models import Chat, Event
from shop_assistant.chat.handoff import pictures
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.staff import say
from shop_assistant.chat.handoff.states import call_staff, is_held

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
    # Fetched before anything is locked.
    fetched = [_fetch(event) for event in events]
    conversation, sentences = conversation_of(chat), []
    for event, picture in zip(events, fetched, strict=True):
        if picture:
            sentences.append(pictures.show_staff_picture(store(conversation, event, _("[Picture]")), *picture))
        else:
            store(conversation, event, _("[A picture, to be opened in LINE's own app]"))
            sentences.append(call_staff(conversation, reason=Handoff.Reason.IMAGE))
    _say_unless_held(conversation, _("Thank you, we have received it.") + " " + sentences[0])


def pass_on_files(chat: Chat, events: list[Event]) -> None:
    conversation = conversation_of(chat)
    for event in events:
        store(conversation, event, " ".join([_("[A file or video, to be opened in LINE's own app]"), event.content]))
    staff_called = call_staff(conversation, reason=Handoff.Reason.IMAGE)
    _say_unless_held(conversation, _("Thank you, we have received it.") + " " + staff_called)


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


def _fetch(event: Event) -> tuple[bytes, str] | None:
    try:
        content, content_type = client.download(event.message_id)
    except client.Failed as failure:
        if failure.may_pass and event.attempts + 1 < DOWNLOAD_ATTEMPTS:
            raise
        return None
    can_be_shown = content_type in pictures.CONTENT_TYPES and len(content) <= pictures.MAX_BYTES
    return (content, content_type) if can_be_shown else None


def _say_unless_held(conversation: Conversation, text: str) -> None:
    """Storing her message took her lock, so staff cannot take the chat between the check and the reply."""
    if not is_held(conversation):
        say(conversation, text)
