from celery import shared_task

from infrastructure.workers import wake
from memory.knowledge import indexing


def pending() -> int:
    return indexing.unembedded().count() + indexing.outdated().count()


@shared_task
def sweep() -> None:
    if pending():
        wake(catch_up.name)


@shared_task
def catch_up() -> None:
    indexing.reindex_outdated()
    if indexing.embed_pending():
        sweep()
