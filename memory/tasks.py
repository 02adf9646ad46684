"""Work to do is a state in Postgres. These only act on it, so any of them can be lost or run twice."""

from contextlib import suppress

from celery import shared_task

from infrastructure.workers import wake
from language.embeddings.stored import BATCH
from memory import imported_history, profiles, purchases, recall, retention
from memory.models import Shopper

SWEEP_BATCH = 200


def pending() -> int:
    waiting = (recall.pending_count(), imported_history.pending_count(), purchases.pending_count())
    return sum(waiting) + profiles.due_shopper_ids().count()


@shared_task
def sweep() -> None:
    retention.end_visits()
    for shopper_id in profiles.due_shopper_ids()[:SWEEP_BATCH]:
        wake(update_profile.name, shopper_id)
    if imported_history.pending_count():
        wake(read_imported_history.name)
    if recall.pending_count():
        wake(embed_turns.name)
    if purchases.pending_count():
        wake(follow_orders.name)


@shared_task
def update_profile(shopper_id: int) -> None:
    with suppress(Shopper.DoesNotExist):
        profiles.summarise_if_due(Shopper.objects.get(pk=shopper_id))


@shared_task
def read_imported_history() -> None:
    if imported_history.read_some():
        wake(read_imported_history.name)


@shared_task
def embed_turns() -> None:
    # After less than a batch, new turns are left to gather. Each wakes this task by itself.
    if recall.embed_pending_turns() >= BATCH:
        wake(embed_turns.name)


@shared_task
def follow_orders() -> None:
    purchases.follow_changed_orders()
