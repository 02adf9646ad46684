"""What staff do with a conversation. Each takes the lock under which a turn records its reply."""

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from memory.models import Conversation, Turn
from memory.turns import store_turn
from shop_assistant.chat.handoff import wording
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.states import open_handoff


class HeldByColleague(Exception):
    def __init__(self, colleague: User) -> None:
        name = colleague.first_name or colleague.username
        super().__init__(_("%(name)s has this chat, so nothing was done. Take it over first.") % {"name": name})


@transaction.atomic
def take(conversation: Conversation, *, staff: User, from_id: int | None = None) -> Handoff:
    """From here on the assistant is silent, even in a reply that it had begun."""
    return _silence(conversation, Handoff.State.HELD, staff, from_id)


@transaction.atomic
def pause_assistant(conversation: Conversation, *, staff: User | None = None, from_id: int | None = None) -> None:
    """For a chat that staff answer in LINE's own app, where their replies cannot be seen from here."""
    _silence(conversation, Handoff.State.PAUSED, staff, from_id)


@transaction.atomic
def staff_reply(conversation: Conversation, text: str, *, staff: User, ref: str = "") -> Turn:
    """Replying takes the chat. The shopper sees a first name at most, never a login name."""
    handoff = take(conversation, staff=staff)
    Handoff.objects.filter(pk=handoff.pk).update(has_unseen_reply=True)
    return say(conversation, text, role=Turn.Role.STAFF, name=staff.first_name, ref=ref)


@transaction.atomic
def hand_back(
    conversation: Conversation, *, staff: User | None = None, from_id: int | None = None, quietly: bool = False
) -> None:
    if (handoff := _locked_handoff(conversation, staff, from_id)) is None:
        return
    with in_shoppers_language(conversation):
        if handoff.state == Handoff.State.WAITING and not quietly:
            say(conversation, wording.closed_while_waiting())
        # On LINE this notice would be a paid push.
        elif handoff.state == Handoff.State.HELD and not (quietly or conversation.channel in settings.CHANNEL_SENDERS):
            say(conversation, wording.handed_back())
    handoff.become(Handoff.State.DONE)


def say(
    conversation: Conversation, text: str, *, role: Turn.Role = Turn.Role.ASSISTANT, name: str = "", ref: str = ""
) -> Turn:
    """A message that answers no request. Browsers and API callers fetch it; other channels must send it."""
    turn, is_new = store_turn(conversation, role=role, text=text, name=name, ref=ref)
    if is_new and (sender := settings.CHANNEL_SENDERS.get(conversation.channel)):
        import_string(sender)(turn)
    return turn


def in_shoppers_language(conversation: Conversation) -> translation.override:
    replies = conversation.turns.filter(trace__isnull=False).order_by("-pk")
    latest = replies.values_list("trace__language", flat=True).first()
    return translation.override(latest or conversation.shopper.language or "en")


def _silence(conversation: Conversation, state: Handoff.State, staff: User | None, from_id: int | None) -> Handoff:
    handoff = _locked_handoff(conversation, staff, from_id)
    handoff = handoff or Handoff(conversation=conversation, reason=Handoff.Reason.STAFF)
    handoff.staff = staff
    handoff.become(state)
    return handoff


def _locked_handoff(conversation: Conversation, staff: User | None, from_id: int | None) -> Handoff | None:
    """A chat is taken from a colleague only on purpose: `from_id` must name them."""
    conversation.lock()
    handoff = open_handoff(conversation)
    if staff and handoff and handoff.staff and handoff.staff.pk not in (staff.pk, from_id):
        raise HeldByColleague(handoff.staff)
    return handoff
