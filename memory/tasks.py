"""Work to do is a state in Postgres. These only act on it, so any of them can be lost or run twice."""

import time
from contextlib import suppress

from celery import shared_task

from infrastructure.workers import wake
from memory import extraction, profiles, purchases, recall, retention
from memory.models import Shopper

SWEEP_BATCH = 200
GATHER_REPLIES_SECONDS = 0.15

_embeds_at = 0.0


def pending() -> int:
    waiting = (recall.pending_count(), extraction.pending_count(), purchases.pending_count())
    return sum(waiting) + profiles.due_shopper_ids().count()


def wake_to_embed_replies() -> None:
    """One message for all the replies of the next moment, which are then embedded as a batch."""
    global _embeds_at  # noqa: PLW0603
    if time.monotonic() >= _embeds_at:
        _embeds_at = time.monotonic() + GATHER_REPLIES_SECONDS
        wake(embed_turns.name, after=GATHER_REPLIES_SECONDS)


def wake_after_import(shopper_id: int) -> None:
    wake(update_profile.name, shopper_id)
    wake(embed_turns.name)
    wake(extract_backlog.name)


@shared_task
def sweep() -> None:
    for shopper_id in profiles.due_shopper_ids()[:SWEEP_BATCH]:
        wake(update_profile.name, shopper_id)
    if extraction.pending_count():
        wake(extract_backlog.name)
    if recall.pending_count():
        wake(embed_turns.name)
    if purchases.pending_count():
        wake(follow_orders.name)


@shared_task
def update_profile(shopper_id: int) -> None:
    with suppress(Shopper.DoesNotExist):
        profiles.summarise_if_due(Shopper.objects.get(pk=shopper_id))


@shared_task
def extract_facts(turn_id: int) -> None:
    extraction.extract_from(turn_id)


@shared_task
def extract_backlog() -> None:
    if extraction.work_through_backlog():
        wake(extract_backlog.name)


@shared_task
def embed_turns() -> None:
    if recall.embed_pending_turns():
        wake(embed_turns.name)


@shared_task
def follow_orders() -> None:
    purchases.follow_changed_orders()


@shared_task
def purge() -> None:
    retention.purge()
