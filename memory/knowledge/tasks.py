import logging
from contextlib import suppress

from celery import shared_task
from kombu.exceptions import OperationalError

from language.embeddings import EmbeddingUnavailable
from memory.knowledge import backlog, indexing

logger = logging.getLogger(__name__)


@shared_task
def sweep() -> None:
    if backlog.pending():
        wake()


@shared_task(queue="bulk")
def catch_up() -> None:
    indexing.reindex_outdated()
    try:
        indexing.embed_pending()
    except EmbeddingUnavailable as error:
        logger.warning("Articles are searchable by their words only, until embedding works again: %s", error)


def wake() -> None:
    # If the broker is down, a later sweep finds the same work.
    with suppress(OperationalError):
        catch_up.delay()
