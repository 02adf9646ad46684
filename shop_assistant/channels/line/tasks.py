"""Events to handle and messages to send are rows. A task only wakes a worker, and the sweep makes up for a lost one."""

from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from infrastructure.workers import wake
from shop_assistant.channels.line.models import Event, LinkCode, Outgoing
from shop_assistant.channels.line.worker import process_chat

# Longer than LINE goes on redelivering.
EVENTS_KEPT = timedelta(days=3)


@shared_task
def process(chat_id: int) -> None:
    if (wait := process_chat(chat_id)) is not None:
        wake(process.name, chat_id, after=wait)


@shared_task
def sweep() -> None:
    now = timezone.now()
    unhandled = Event.objects.filter(is_handled=False).values_list("chat", flat=True)
    for chat_id in unhandled.union(Outgoing.objects.filter(due_at__lte=now).values_list("chat", flat=True)):
        wake(process.name, chat_id)
    Event.objects.filter(is_handled=True, received_at__lt=now - EVENTS_KEPT).delete()
    LinkCode.objects.filter(expires_at__lt=now).delete()
