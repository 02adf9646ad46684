from celery import shared_task

from shop_assistant.channels.webhooks import applying


@shared_task
def sweep() -> None:
    applying.apply_waiting()
    applying.forget_old()
