from celery import shared_task
from django.core.management import CommandError

from shop_assistant.local.backups.automatic import back_up_if_due, made_at
from shop_assistant.status.models import LastRun


@shared_task
def back_up() -> None:
    try:
        outcome: dict[str, object] = {"at": made_at(back_up_if_due()), "error": ""}
    except CommandError as error:
        outcome = {"error": str(error)}
    LastRun.objects.update_or_create(name="backup", defaults=outcome)
