from celery import shared_task
from django.db import transaction
from django.urls import reverse
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from memory import retention
from memory.knowledge import staleness
from shop_assistant.chat.handoff.alerts import alert_staff
from shop_assistant.console.dashboard.counting import counts_by_day
from shop_assistant.console.dashboard.views import PERIODS


@shared_task
def count_days() -> None:
    """Nightly, so that the dashboard has little to count, and a day is counted before retention deletes it."""
    counts_by_day(max(PERIODS))


@shared_task
def purge() -> None:
    if not retention.purge():
        subject = _("Deleting old customer data has stopped. Check the server's date.")
        alert_staff(subject, reverse("admin:memory_retention_changelist"))


@shared_task
def warn_of_stale_articles() -> None:
    with transaction.atomic():
        if count := staleness.mark_as_warned():
            subject = format_lazy(_("Articles to check before they stop answering customers: {count}"), count=count)
            alert_staff(subject, reverse("admin:knowledge_article_changelist") + "?attention=stale")
