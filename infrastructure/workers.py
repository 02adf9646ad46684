"""Work to do is a state in Postgres. A message only wakes a worker, and a sweep makes up for a lost one."""

import logging

from celery import current_app
from django.db import transaction
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)

# The next sweep asks again, so older messages would only pile up behind a slow worker.
EXPIRES_SECONDS = 60


def wake(task: str, *ids: int, after: float = 0) -> None:
    """Sends the task once the transaction commits. It goes by its dotted name, so callers need not import it."""

    def send() -> None:
        try:
            current_app.send_task(task, ids, countdown=after, expires=after + EXPIRES_SECONDS, ignore_result=True)
        except OperationalError:
            logger.warning("The broker is down; %s is left for the sweep.", task)

    transaction.on_commit(send)
