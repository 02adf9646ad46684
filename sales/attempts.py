"""Hourly limits, counted in Postgres so that they hold while the cache is away."""

from collections import Counter
from collections.abc import Mapping
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac

from infrastructure.locks import Lock
from sales.models import Attempt

WINDOW = timedelta(hours=1)


class TooManyAttempts(Exception):
    pass


def check(limits: Mapping[str, int]) -> None:
    """Call it in the same transaction as `record`, so that simultaneous attempts cannot all slip through."""
    Lock.ATTEMPTS.take()
    Attempt.objects.filter(at__lt=timezone.now() - WINDOW).delete()
    if used_up(limits):
        raise TooManyAttempts


def used_up(limits: Mapping[str, int]) -> bool:
    """Takes no lock. For callers that already take turns."""
    recent = Attempt.objects.filter(key__in=map(_hashed, limits), at__gte=timezone.now() - WINDOW)
    used = Counter(recent.values_list("key", flat=True))
    return any(used[_hashed(key)] >= limit for key, limit in limits.items())


def record(limits: Mapping[str, int]) -> None:
    Attempt.objects.bulk_create(Attempt(key=_hashed(key)) for key in limits)


def _hashed(key: str) -> str:
    return salted_hmac("attempt", key, algorithm="sha256").hexdigest()
