from celery import shared_task


@shared_task
def count_days() -> None:
    """Nightly, so that the dashboard has little to count, and a day is counted before retention deletes it."""
    from shop_assistant.console.dashboard.counting import counts_by_day
    from shop_assistant.console.dashboard.views import PERIODS

    counts_by_day(max(PERIODS))
