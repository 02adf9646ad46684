"""Calling staff, and asking whether they have been called. What staff then do is in `staff`."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from catalog.models import Shop
from memory.models import Conversation
from shop_assistant.chat.handoff import wording
from shop_assistant.chat.handoff.alerts import alert_staff
from shop_assistant.chat.handoff.models import AlertSettings, Handoff

# Staff have just seen this chat, so the assistant's own failures do not send it straight back to them.
CALM_AFTER_HAND_BACK = timedelta(minutes=30)
# A shopper who is still waiting this long after the apology, and asks again, is announced again.
CALLS_AGAIN_AFTER = timedelta(hours=1)


def open_handoff(conversation: Conversation) -> Handoff | None:
    return Handoff.objects.open().filter(conversation=conversation.pk).first()


def is_handed_off(conversation: Conversation) -> bool:
    """Waiting for staff, or held by them."""
    return Handoff.objects.open().filter(conversation=conversation).exists()


def is_held(conversation: Conversation) -> bool:
    """Whether the assistant must keep silent. It cannot change while the conversation's row is locked."""
    return Handoff.objects.open().filter(conversation=conversation, state__in=Handoff.SILENCING).exists()


@transaction.atomic
def call_staff(conversation: Conversation, *, reason: str) -> str:
    """Put the conversation in the inbox, once. Returns what to tell the shopper, in the active language."""
    now = timezone.now()
    if reason == Handoff.Reason.FAILURE and _was_just_handed_back(conversation):
        return wording.offer_of_staff()
    opening = Shop.current().next_opening(now)
    overdue_at = opening + timedelta(minutes=AlertSettings.current().patience)
    handoff, is_new = Handoff.objects.get_or_create(
        conversation=conversation, closed_at=None, defaults={"reason": reason}
    )
    became_urgent = reason == Handoff.Reason.DANGER != handoff.reason
    if is_new or became_urgent or _was_overlooked(handoff):
        latest_reason = reason if became_urgent else handoff.reason
        Handoff.objects.filter(pk=handoff.pk).update(since=now, overdue_at=overdue_at, reason=latest_reason)
        subject = format_lazy(_("A customer is waiting: {reason}"), reason=Handoff.Reason(reason).label)
        alert_staff(subject, inbox_path(handoff))
    return wording.staff_called(is_new=is_new, opening=opening, now=now)


def inbox_path(handoff: Handoff) -> str:
    return reverse("console:chat", args=[handoff.conversation_id])


def _was_overlooked(handoff: Handoff) -> bool:
    has_been_apologised_to = handoff.state == Handoff.State.WAITING and handoff.overdue_at is None
    return has_been_apologised_to and handoff.since < timezone.now() - CALLS_AGAIN_AFTER


def _was_just_handed_back(conversation: Conversation) -> bool:
    lately = timezone.now() - CALM_AFTER_HAND_BACK
    return conversation.handoffs.filter(state=Handoff.State.DONE, closed_at__gt=lately).exists()
