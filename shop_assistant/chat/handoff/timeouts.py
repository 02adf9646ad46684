"""When staff do not come, or walk away, the shopper is not left waiting in silence."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from catalog.models import Shop
from memory.models import Turn
from shop_assistant.chat.handoff import wording
from shop_assistant.chat.handoff.models import AlertSettings, Handoff, HandoffQuerySet
from shop_assistant.chat.handoff.staff import in_shoppers_language, say
from shop_assistant.chat.handoff.states import announce

HELD_WHILE_QUIET = timedelta(hours=1)
PAUSED_FOR = timedelta(hours=12)
MISSED_AFTER = timedelta(days=14)


def settle_lapses() -> None:
    now = timezone.now()
    handoffs = Handoff.objects.open()
    _settle(handoffs.filter(overdue_at__lte=now), _apologise)
    _settle(_left_unanswered(now), _apologise)
    _settle(_finished(now), lambda handoff: handoff.become(Handoff.State.DONE))
    missed = handoffs.filter(state=Handoff.State.WAITING, since__lt=now - MISSED_AFTER)
    _settle(missed, lambda handoff: handoff.become(Handoff.State.MISSED))


def _left_unanswered(now: datetime) -> HandoffQuerySet:
    """Held chats in which the shopper has waited too long. Each staff reply moves `since` on."""
    cutoff = now - timedelta(minutes=AlertSettings.current().patience)
    turns = Turn.objects.filter(conversation=OuterRef("conversation"))
    asked_again = turns.filter(role=Turn.Role.USER, received_at__gt=OuterRef("since"), received_at__lt=cutoff)
    replied = turns.filter(role=Turn.Role.STAFF, received_at__gte=OuterRef("called_at"))
    never_greeted = ~Exists(replied) & ~Q(reason=Handoff.Reason.STAFF)
    held = Handoff.objects.open().filter(state=Handoff.State.HELD, since__lt=cutoff)
    return held.filter(Exists(asked_again) | never_greeted)


def _finished(now: datetime) -> HandoffQuerySet:
    """Chats that staff forgot to hand back."""
    quiet_since = now - HELD_WHILE_QUIET
    unanswered = Turn.objects.filter(
        conversation=OuterRef("conversation"), role=Turn.Role.USER, received_at__gt=OuterRef("since")
    )
    quiet = Q(state=Handoff.State.HELD, since__lt=quiet_since) & ~Exists(unanswered)
    return Handoff.objects.open().filter(quiet | Q(state=Handoff.State.PAUSED, since__lt=now - PAUSED_FOR))


def _settle(lapsed: HandoffQuerySet, settle: Callable[[Handoff], None]) -> None:
    for candidate in lapsed.select_related("conversation__shopper"):
        with suppress(ObjectDoesNotExist), transaction.atomic():
            candidate.conversation.lock()
            # Staff, or another worker, may have got there first.
            settle(lapsed.get(pk=candidate.pk))


def _apologise(handoff: Handoff) -> None:
    """Once: the chat then waits in the inbox with no timer running, and the assistant answers meanwhile."""
    now = timezone.now()
    handoff.staff = None
    handoff.become(Handoff.State.WAITING)
    with in_shoppers_language(handoff.conversation):
        say(handoff.conversation, wording.nobody_came(opening=Shop.current().next_opening(now), now=now))
    announce(handoff, _("A customer is still waiting for an answer"))
