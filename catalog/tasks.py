from celery import shared_task

from catalog import outdated_traits, search, uploads
from infrastructure.workers import wake


def pending() -> int:
    return search.pending_count() + outdated_traits.outdated_products().count() + uploads.waiting_jobs().count()


@shared_task
def sweep() -> None:
    uploads.expire_unconfirmed()
    if pending():
        wake("catalog.tasks.catch_up")


@shared_task
def catch_up() -> None:
    """A slice at a time, so that an upload never waits behind a whole catalogue's embeddings."""
    uploads.run_waiting()
    if outdated_traits.recompute_outdated() or search.embed_pending_products():
        wake("catalog.tasks.catch_up")
