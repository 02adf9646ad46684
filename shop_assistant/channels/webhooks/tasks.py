from celery import shared_task

from shop_assistant.channels.webhooks import applying, watching


@shared_task
def sweep() -> None:
    applying.apply_waiting()
    watching.warn_of_silence()
    applying.forget_old()
