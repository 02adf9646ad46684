from celery import shared_task

from catalog import search, upkeep


@shared_task
def sweep() -> None:
    if search.pending_count() or upkeep.outdated_products().exists():
        catch_up.apply_async(expires=60)


@shared_task(queue="bulk")
def catch_up() -> None:
    upkeep.recompute_outdated()
    search.embed_pending_products()
