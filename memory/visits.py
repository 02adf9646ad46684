"""When a conversation is idle, and when a visit is over."""

from datetime import datetime, timedelta

from django.utils import timezone

IDLE_AFTER = timedelta(minutes=30)
# What the shopper has not agreed to have remembered ends with the visit.
VISIT_ENDS_AFTER = timedelta(days=1)


def idle_before() -> datetime:
    """A conversation whose last message was received before this is over for now."""
    return timezone.now() - IDLE_AFTER


def visit_over_before() -> datetime:
    return timezone.now() - VISIT_ENDS_AFTER
