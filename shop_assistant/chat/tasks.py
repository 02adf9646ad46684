from celery import shared_task

from shop_assistant.chat import limits, turn


@shared_task
def sweep() -> None:
    turn.answer_abandoned()
    limits.forget_past_days()
