"""Telling admins when a check goes bad. The web server does it, since a dead worker cannot report itself."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone, translation

from shop_assistant.chat.handoff.alerts import alert_staff, send_due_alerts
from shop_assistant.chat.handoff.models import AlertSettings
from shop_assistant.status.checks import run_checks
from shop_assistant.status.models import Problem

# Long enough for a process that is being restarted to come back.
ALERT_AFTER = timedelta(minutes=2)
REMIND_AFTER = timedelta(days=1)


def alert_on_problems() -> None:
    now = timezone.now()
    with translation.override(AlertSettings.current().language):
        failing = [check for check in run_checks() if check.problem]
    Problem.objects.exclude(check_name__in=[check.name for check in failing]).delete()
    Problem.objects.bulk_create([Problem(check_name=check.name) for check in failing], ignore_conflicts=True)
    due = Problem.objects.filter(Q(alerted_at=None) | Q(alerted_at__lt=now - REMIND_AFTER), since__lt=now - ALERT_AFTER)
    for check in failing:
        with transaction.atomic():
            if due.filter(check_name=check.name).update(alerted_at=now):
                alert_staff(f"{check.title}: {check.problem}", reverse("console:status"), for_admins=True)
    if failing:
        send_due_alerts()
