"""Deletes what has been kept for as long as `Retention` allows."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from memory.erasure import delete_memory
from memory.models import Conversation, Fact, Node, Profile, Retention, Shopper, Turn
from memory.visits import visit_over_before

BATCH = 1000
# The purge runs daily. After a longer gap than this, the clock is more likely wrong than right.
LONGEST_GAP = timedelta(days=120)
# So it is when this share of the remembered customers would go at once, in a shop that has more than a few.
LARGEST_SHARE, FEW = 0.8, 5


def purge() -> bool:
    """Returns False, having deleted nothing, if an admin must first say that so much really should go."""
    retention, now = Retention.current(), timezone.now()
    inactive = now - timedelta(days=retention.inactive_days)
    settings = Retention.objects.filter(pk=retention.pk)
    last_known_time = retention.purged_at or Shopper.objects.aggregate(last=Max("created_at", default=now))["last"]
    if not retention.go_ahead and (now - last_known_time > LONGEST_GAP or _takes_nearly_everyone(inactive)):
        settings.update(is_stopped=True)
        return False
    _purge(retention, now, inactive)
    settings.update(purged_at=now, is_stopped=False, go_ahead=False)
    return True


def _takes_nearly_everyone(inactive: datetime) -> bool:
    remembered = Shopper.objects.filter(Q(remember=True) | Q(external_id__isnull=False))
    going = remembered.filter(last_seen_at__lt=inactive).count()
    return going >= FEW and going >= LARGEST_SHARE * remembered.count()


def _purge(retention: Retention, now: datetime, inactive: datetime) -> None:
    old = now - timedelta(days=retention.conversation_days)
    old_without_consent = max(old, now - timedelta(days=retention.unremembered_days))
    _purge_shoppers(inactive, old_without_consent)
    _delete(Turn.objects.filter(received_at__lt=old))
    _delete(Turn.objects.filter(received_at__lt=old_without_consent, is_remembered=False))
    _delete(Conversation.objects.filter(last_received_at__lt=old_without_consent, turns=None))
    end_visits()
    _purge_facts(old)
    newer = Profile.objects.filter(shopper=OuterRef("shopper"), pk__gt=OuterRef("pk"))
    _delete(Profile.objects.filter(Exists(newer), created_at__lt=old))


def end_visits() -> None:
    """What may not be remembered holds for its visit only."""
    ended = Fact.objects.filter(only_in__last_received_at__lt=visit_over_before())
    shopper_ids = set(ended.values_list("shopper", flat=True))
    _delete(ended)
    _delete(Node.objects.filter(shopper__in=shopper_ids, facts=None, incoming=None))


def _purge_shoppers(inactive: datetime, passers_by: datetime) -> None:
    passed_by = Q(last_seen_at__lt=passers_by, remember=False, external_id=None)
    gone = Shopper.objects.filter(Q(last_seen_at__lt=inactive) | passed_by)
    # Someone who waits for an order must still be able to ask about it.
    gone = gone.exclude(bills__status__in=["awaiting_payment", "payment_claimed", "confirmed", "paid"])
    for pk in list(gone.values_list("pk", flat=True)):
        with transaction.atomic():
            # The shopper may have come back since the list was made.
            if shopper := gone.filter(pk=pk).select_for_update().first():
                delete_memory(shopper)


def _purge_facts(old: datetime) -> None:
    over = Q(ended_at__lt=old) | Q(expires_at__lt=old)
    # While a turn still says it, an ended fact is what keeps that turn from being recalled as current.
    _delete(Fact.objects.filter(over, mentions=None))
    _delete(Fact.objects.filter(forgotten_at__isnull=False, turn=None))
    _delete(Node.objects.filter(facts=None, incoming=None))


def _delete(rows: QuerySet[Any]) -> None:
    """In short transactions, so that no shopper waits on the purge."""
    last = 0
    while ids := list(rows.filter(pk__gt=last).order_by("pk").values_list("pk", flat=True)[:BATCH]):
        rows.filter(pk__in=ids).delete()
        last = ids[-1]
