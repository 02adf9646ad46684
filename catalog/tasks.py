from celery import shared_task

from catalog import backlog, search, upkeep, uploads
from catalog.waking import wake


@shared_task
def sweep() -> None:
    uploads.expire_unconfirmed()
    if backlog.pending():
        wake()


@shared_task
def catch_up() -> None:
    """A slice at a time, so that an upload never waits behind a whole catalogue's embeddings."""
    uploads.run_waiting()
    if upkeep.recompute_outdated() or search.embed_pending_products():
        wake()
