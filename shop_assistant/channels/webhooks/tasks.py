from celery import shared_task

from shop_assistant.channels.webhooks import alerts, applying


@shared_task
def sweep() -> None:
    applying.apply_waiting()
    alerts.warn_of_silence()
    applying.forget_old()
