from datetime import datetime, timedelta

from django.utils import timezone

IDLE_AFTER = timedelta(minutes=30)


def idle_before() -> datetime:
    """A conversation whose last message was received before this is over for now."""
    return timezone.now() - IDLE_AFTER
