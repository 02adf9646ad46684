from celery import shared_task

from shop_assistant.chat import turn
from shop_assistant.chat.bills.notices import keep_bills_current


@shared_task
def sweep() -> None:
    turn.answer_abandoned()
    keep_bills_current()
