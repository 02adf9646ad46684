from celery import shared_task

from providers import budget, daily_limits
from providers.reading import exam


def pending() -> int:
    return len(exam.due())


@shared_task
def sweep() -> None:
    daily_limits.forget_past_days()
    budget.delete_lapsed_reservations()
    for provider in exam.due():
        exam.give(provider)
