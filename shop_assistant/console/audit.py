from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from shop_assistant.console.models import AuditEntry

Action = AuditEntry.Action

RECENT = timedelta(hours=1)


def log(request: HttpRequest, action: Action, *customer_numbers: int | None, detail: str = "") -> None:
    AuditEntry.objects.bulk_create(
        AuditEntry(username=request.user.get_username(), action=action, customer_number=number, detail=detail)
        for number in customer_numbers
    )


def log_unless_recent(request: HttpRequest, action: Action, customer_number: int) -> None:
    """For the parts of a page that poll, which would otherwise fill the log."""
    same = AuditEntry.objects.filter(
        username=request.user.get_username(), action=action, customer_number=customer_number
    )
    if not same.filter(at__gt=timezone.now() - RECENT).exists():
        log(request, action, customer_number)
