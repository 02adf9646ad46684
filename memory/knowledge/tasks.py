from contextlib import suppress

from celery import shared_task
from kombu.exceptions import OperationalError

from memory.knowledge import backlog, indexing


@shared_task
def sweep() -> None:
    if backlog.pending():
        wake()


@shared_task
def catch_up() -> None:
    indexing.reindex_outdated()
    if indexing.embed_pending():
        sweep()


def wake() -> None:
    # If the broker is down, a later sweep finds the same work.
    with suppress(OperationalError):
        catch_up.delay()
