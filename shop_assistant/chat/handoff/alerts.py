"""Telling staff. An alert is a row until it gets through, so a lost task or a mail server that is down loses none."""

import logging
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.db import transaction
from django.utils import timezone, translation
from django.utils.module_loading import import_string
from django_stubs_ext import StrOrPromise

from infrastructure.workers import wake
from shop_assistant.chat.handoff.models import Alert, AlertSettings

logger = logging.getLogger(__name__)

# Each wait is twice the last, so that the final attempt comes about eight hours after the first.
FIRST_RETRY = timedelta(minutes=1)
MAX_ATTEMPTS = 10
WEBHOOK_TIMEOUT = 10


def alert_staff(subject: StrOrPromise, path: str, *, for_admins: bool = False) -> None:
    """Link staff to a page of the console. A lazy subject is worded in the language that they chose."""
    chosen = AlertSettings.current()
    with translation.override(chosen.language):
        subject = " ".join(str(subject).split())
    routes = [*working_routes(chosen), Alert.Route.LINE]
    Alert.objects.bulk_create(Alert(route=route, subject=subject, path=path, for_admins=for_admins) for route in routes)
    wake("shop_assistant.chat.handoff.tasks.send_alerts")


def working_routes(chosen: AlertSettings) -> list[Alert.Route]:
    """Those of email and the webhook that are set up. LINE keeps its own list of who wants alerts."""
    by_email = chosen.by_email and can_send_email() and staff_addresses()
    return [
        route for route, used in {Alert.Route.EMAIL: by_email, Alert.Route.WEBHOOK: chosen.webhook_url}.items() if used
    ]


def can_send_email() -> bool:
    return not settings.EMAIL_BACKEND.endswith("dummy.EmailBackend")


def staff_addresses(*, only_admins: bool = False) -> list[str]:
    staff = User.objects.filter(is_active=True, is_staff=True).exclude(email="")
    if only_admins and (admins := staff.filter(is_superuser=True)):
        staff = admins
    return list(staff.order_by("email").values_list("email", flat=True).distinct())


def send_due_alerts() -> None:
    failing: list[str] = []
    while alert := _claim(skipping=failing):
        try:
            send(alert)
        except Exception as error:
            # Only the type: the text may hold the webhook's address, which is a secret.
            logger.warning("A staff alert by %s failed: %s.", alert.route, type(error).__name__)
            failing.append(alert.route)
            if alert.attempts < MAX_ATTEMPTS:
                continue
        alert.delete()


def send(alert: Alert) -> None:
    text = f"{alert.subject}\n{alert.url}"
    match alert.route:
        case Alert.Route.EMAIL:
            send_mail(alert.subject, text, None, staff_addresses(only_admins=alert.for_admins))
        case Alert.Route.WEBHOOK:
            _post(alert, text)
        case Alert.Route.LINE:
            import_string(settings.LINE_ALERT_SENDER)(text)


def _post(alert: Alert, text: str) -> None:
    import httpx2

    if url := AlertSettings.current().webhook_url:
        # Slack reads "text" and Discord "content".
        body = {"subject": alert.subject, "url": alert.url, "text": text, "content": text}
        httpx2.post(url, json=body, timeout=WEBHOOK_TIMEOUT).raise_for_status()


@transaction.atomic
def _claim(*, skipping: list[str]) -> Alert | None:
    """Book the next attempt before making this one, which keeps other workers off it and survives a crash."""
    now = timezone.now()
    due = Alert.objects.filter(due_at__lte=now).exclude(route__in=skipping).order_by("due_at")
    if alert := due.select_for_update(skip_locked=True).first():
        alert.due_at = now + FIRST_RETRY * 2**alert.attempts
        alert.attempts += 1
        alert.save()
    return alert
