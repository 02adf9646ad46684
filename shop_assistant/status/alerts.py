"""Telling admins when a check goes bad or recovers. The web server does it: a dead worker cannot report itself."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from shop_assistant.chat.handoff.alerts import alert_staff, send_due_alerts
from shop_assistant.chat.handoff.models import AlertSettings
from shop_assistant.status.checks import Check, run_checks
from shop_assistant.status.models import Problem

# Long enough for a process that is being restarted to come back.
ALERT_AFTER = timedelta(minutes=2)
REMIND_AFTER = timedelta(days=1)


def alert_on_problems() -> None:
    with translation.override(AlertSettings.current().language):
        checks = run_checks()
        for check in checks:
            if check.problem:
                _note_problem(check)
            else:
                _note_recovery(check)
    Problem.objects.exclude(check_name__in=[check.name for check in checks]).delete()
    if any(check.problem for check in checks):
        send_due_alerts()


@transaction.atomic
def _note_problem(check: Check) -> None:
    now = timezone.now()
    Problem.objects.get_or_create(check_name=check.name)
    due = Problem.objects.filter(Q(alerted_at=None) | Q(alerted_at__lt=now - REMIND_AFTER), since__lt=now - ALERT_AFTER)
    if due.filter(check_name=check.name).update(alerted_at=now):
        _alert(check, check.problem)


@transaction.atomic
def _note_recovery(check: Check) -> None:
    if problem := Problem.objects.select_for_update().filter(check_name=check.name).first():
        problem.delete()
        if problem.alerted_at:
            _alert(check, _("The problem is over."))


def _alert(check: Check, news: str) -> None:
    alert_staff(f"{check.title}: {news}", reverse("console:status"), for_admins=True)
