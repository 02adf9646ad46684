from celery import shared_task

from shop_assistant.status.models import LastRun


@shared_task
def note_schedule() -> None:
    LastRun.note("schedule")
