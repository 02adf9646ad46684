from datetime import timedelta

from django.utils import timezone

from memory.knowledge import articles
from shop_assistant.chat.handoff.models import Alert
from shop_assistant.console.tasks import warn_of_stale_articles


def warnings():
    Alert.objects.all().delete()
    warn_of_stale_articles()
    return {alert.subject[-1] for alert in Alert.objects.all()}


def test_staff_are_told_once_before_each_stale_date(make_article):
    now = timezone.now()
    soon = make_article(stale_after=now + timedelta(days=3))
    make_article(stale_after=now + timedelta(days=60))
    make_article(stale_after=now, status="deprecated")
    assert warnings() == {"1"}
    assert warnings() == set()
    articles.edit(soon, by="human:pim", stale_after=now + timedelta(days=9))
    assert warnings() == {"1"}
