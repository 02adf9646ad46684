"""Calling staff, and asking whether they have been called. What staff then do is in `staff`."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from catalog.models import Shop
from infrastructure import rates
from memory.models import Conversation
from shop_assistant.chat.handoff import wording
from shop_assistant.chat.handoff.alerts import alert_staff
from shop_assistant.chat.handoff.models import AlertSettings, Handoff

# Staff have just seen this chat, so the assistant's own failures do not send it straight back to them.
CALM_AFTER_HAND_BACK = timedelta(minutes=30)
# A shopper who is still waiting this long after the apology, and asks again, is announced again.
CALLS_AGAIN_AFTER = timedelta(hours=1)
CALLS_OF_A_SHOPPER = 3
CALLS_FROM_AN_ADDRESS = rates.Rate("calls for staff", 30, timedelta(hours=1))
ALERTS = rates.Rate("alerts", 10, timedelta(minutes=10))
RUSH_ALERTS = rates.Rate("alerts of a rush", 1, timedelta(minutes=10))


def open_handoff(conversation: Conversation) -> Handoff | None:
    return Handoff.objects.open().filter(conversation=conversation.pk).first()


def is_handed_off(conversation: Conversation) -> bool:
    """Waiting for staff, or held by them."""
    return Handoff.objects.open().filter(conversation=conversation).exists()


def is_held(conversation: Conversation) -> bool:
    """Whether the assistant must keep silent. It cannot change while the conversation's row is locked."""
    return Handoff.objects.open().filter(conversation=conversation, state__in=Handoff.SILENCING).exists()


@transaction.atomic
def call_staff(conversation: Conversation, *, reason: str, address: str = "") -> str:
    """Put the conversation in the inbox, once. Returns what to tell the shopper, in the active language."""
    now = timezone.now()
    if reason == Handoff.Reason.FAILURE and _was_just_handed_back(conversation):
        return wording.offer_of_staff()
    opening = Shop.current().next_opening(now)
    handoff, is_new = open_handoff(conversation) or _move_oldest_call(conversation), False
    if handoff is None:
        is_in_flood = bool(address) and not rates.allows(CALLS_FROM_AN_ADDRESS.of(rates.address_key(address)))
        handoff, is_new = Handoff.objects.get_or_create(
            conversation=conversation, closed_at=None, defaults={"reason": reason, "is_in_flood": is_in_flood}
        )
    became_urgent = reason == Handoff.Reason.DANGER and not handoff.is_urgent
    if is_new or became_urgent or _was_overlooked(handoff):
        handoff.reason = reason if became_urgent else handoff.reason
        handoff.since, handoff.overdue_at = now, opening + timedelta(minutes=AlertSettings.current().patience)
        handoff.save(update_fields=["reason", "since", "overdue_at"])
        announce(handoff, format_lazy(_("A customer is waiting: {reason}"), reason=Handoff.Reason(reason).label))
    if reason == Handoff.Reason.PAYMENT:
        # The reply already says that staff will check the payment.
        return wording.when_staff_come(opening, now) if opening > now else ""
    return wording.staff_called(is_new=is_new, opening=opening, now=now)


def announce(handoff: Handoff, subject: StrOrPromise) -> None:
    """In a rush, one alert stands for the rest. Urgent calls are counted apart, so that others cannot drown them."""
    kind = "urgent" if handoff.is_urgent else "usual"
    if (handoff.is_urgent or not handoff.is_in_flood) and rates.allows(ALERTS.of(kind)):
        alert_staff(subject, reverse("console:chat", args=[handoff.conversation_id]))
    elif rates.allows(RUSH_ALERTS.of(kind)):
        alert_staff(_("Many customers are waiting. Please open the inbox."), reverse("console:inbox"))


def _move_oldest_call(conversation: Conversation) -> Handoff | None:
    """A shopper who already waits in several conversations takes no further place in the inbox."""
    waiting = Handoff.objects.open().filter(conversation__shopper=conversation.shopper_id, state=Handoff.State.WAITING)
    calls = sorted(waiting, key=lambda call: (call.is_urgent, call.since))
    if len(calls) < CALLS_OF_A_SHOPPER:
        return None
    calls[0].conversation, calls[0].since = conversation, timezone.now()
    calls[0].save(update_fields=["conversation", "since"])
    return calls[0]


def _was_overlooked(handoff: Handoff) -> bool:
    has_been_apologised_to = handoff.state == Handoff.State.WAITING and handoff.overdue_at is None
    return has_been_apologised_to and handoff.since < timezone.now() - CALLS_AGAIN_AFTER


def _was_just_handed_back(conversation: Conversation) -> bool:
    lately = timezone.now() - CALM_AFTER_HAND_BACK
    return conversation.handoffs.filter(state=Handoff.State.DONE, closed_at__gt=lately).exists()
