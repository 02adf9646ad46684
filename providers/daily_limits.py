"""Daily limits on the use of models. A message is one use however many calls it takes, and so is a background call."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from providers.models import DailyUse, Limits


@transaction.atomic
def take(shopper_id: int, address_key: str = "") -> bool:
    """Counts one use against the shopper and the address. False if either is at its limit."""
    limits, shopper_key = Limits.current(), f"shopper-{shopper_id}"
    if not _count(shopper_key, limits.replies_per_shopper):
        return False
    if address_key and not _count(address_key, limits.replies_per_address):
        # Background work knows no address, so new cookies would otherwise buy it without end.
        DailyUse.objects.filter(day=timezone.now().date(), key=shopper_key).update(uses=limits.replies_per_shopper)
        return False
    return True


def forget_past_days() -> None:
    DailyUse.objects.filter(day__lt=timezone.now().date()).delete()


def _count(key: str, limit: int) -> bool:
    today = timezone.now().date()
    DailyUse.objects.bulk_create([DailyUse(day=today, key=key)], ignore_conflicts=True)
    return bool(DailyUse.objects.filter(day=today, key=key, uses__lt=limit).update(uses=F("uses") + 1))
