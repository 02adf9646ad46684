"""Which articles staff should hear about before they go stale."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from memory.knowledge.models import Article, ArticleQuerySet

NOTICE = timedelta(days=14)


def going_stale() -> ArticleQuerySet:
    """Those that have gone stale already, too."""
    return Article.objects.filter(status=Article.Status.STABLE, stale_after__lte=timezone.now() + NOTICE)


def mark_as_warned() -> int:
    """Returns how many were news. An article whose date is moved becomes news again when that date nears."""
    return going_stale().exclude(warned_of=F("stale_after")).update(warned_of=F("stale_after"))
