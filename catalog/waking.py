from contextlib import suppress

from celery import current_app
from django.db import transaction
from kombu.exceptions import OperationalError

# Stale messages are dropped, so that a long job never gathers a queue of them ahead of other work.
EXPIRES_SECONDS = 30


def wake(task: str = "catalog.tasks.catch_up") -> None:
    """Once the transaction commits. If the broker is down, the next sweep finds the work."""

    def send() -> None:
        with suppress(OperationalError):
            current_app.send_task(task, expires=EXPIRES_SECONDS, ignore_result=True)

    transaction.on_commit(send)
