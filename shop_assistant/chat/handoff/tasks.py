from celery import shared_task

from shop_assistant.chat.handoff.alerts import send_due_alerts
from shop_assistant.chat.handoff.timeouts import settle_lapses


@shared_task
def send_alerts() -> None:
    send_due_alerts()


@shared_task
def sweep() -> None:
    settle_lapses()
    send_due_alerts()
