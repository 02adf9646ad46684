from celery import shared_task


@shared_task
def sweep() -> None:
    from shop_assistant.chat import limits, turn

    turn.answer_abandoned()
    limits.forget_past_days()
