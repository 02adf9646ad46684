"""Webhooks arrive out of order. Callers hold the writer's lock."""

from datetime import datetime

from shop_assistant.channels.webhooks.models import Version


def advance(key: str, changed_at: datetime | None, sent_at: datetime) -> bool:
    """Whether this is the newest news of `key`. If so, it is what later news must beat."""
    changed_at = changed_at or sent_at
    known = Version.objects.filter(key=key).first()
    if known and (changed_at, sent_at) < (known.changed_at, known.sent_at):
        return False
    Version(key=key, changed_at=changed_at, sent_at=sent_at).save()
    return True


def changed_since(keys: list[str], moment: datetime) -> set[str]:
    return set(Version.objects.filter(key__in=keys, changed_at__gt=moment).values_list("key", flat=True))
