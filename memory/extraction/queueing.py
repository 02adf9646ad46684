from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from memory.extraction.proposals import Proposals, ask_model, statements_from
from memory.extraction.sifting import is_settled, may_hold_fact
from memory.facts.reconcile import reconcile
from memory.models import Extraction, Fact, Turn
from memory.visibility import confine
from providers.routing import has_provider

# The wait before each new try. After the last, the turn keeps only what the rules found.
RETRY_AFTER = (timedelta(minutes=1), timedelta(minutes=15))
# After this a worker is taken to have died, and another starts over.
CLAIM = timedelta(seconds=90)
BATCH = 5


def queue(turns: Sequence[Turn]) -> None:
    if any(turn.carries for turn in turns) and has_provider():
        worth_reading = [turn for turn in turns if turn.carries and may_hold_fact(turn.text)]
        Extraction.objects.bulk_create([Extraction(turn=turn) for turn in worth_reading], batch_size=1000)


def is_waiting(turn: Turn) -> bool:
    return (
        turn.carries
        and has_provider()
        and bool(Extraction.objects.filter(turn=turn.pk, due_at__lte=timezone.now()).values_list("turn").first())
    )


def pending_count() -> int:
    return _due().count()


def work_through_backlog() -> int:
    """Read a few turns of an import, or whose message was lost. Returns how many; call again until that is 0."""
    turn_ids = list(_unclaimed().order_by("due_at", "pk").values_list("turn", flat=True)[:BATCH])
    for turn_id in turn_ids:
        extract_from(turn_id)
    return len(turn_ids)


def extract_from(turn_id: int) -> None:
    if _unclaimed().filter(turn=turn_id).update(claimed_until=timezone.now() + CLAIM, attempts=F("attempts") + 1):
        with suppress(ObjectDoesNotExist):  # Erased or unsent meanwhile.
            _attempt(Extraction.objects.select_related("turn__shopper").get(turn=turn_id))


def _attempt(job: Extraction) -> None:
    turn = job.turn
    if job.attempts > len(RETRY_AFTER) + 1 or not _is_open(turn) or is_settled(turn) or not has_provider():
        job.delete()
    elif (proposals := ask_model(turn)) is not None:
        _keep(turn, proposals)
    elif job.attempts > len(RETRY_AFTER):
        job.delete()
    else:
        due_at = timezone.now() + RETRY_AFTER[job.attempts - 1]
        Extraction.objects.filter(turn=turn).update(due_at=due_at, claimed_until=timezone.now())


def _due() -> QuerySet[Extraction]:
    return Extraction.objects.filter(due_at__lte=timezone.now())


def _unclaimed() -> QuerySet[Extraction]:
    return _due().filter(claimed_until__lte=timezone.now())


def _is_open(turn: Turn) -> bool:
    return turn.carries and turn.shopper.is_remembered


@transaction.atomic
def _keep(turn: Turn, proposals: Proposals) -> None:
    shopper = turn.shopper
    shopper.lock()
    # Read again: she may have withdrawn, or had part of it forgotten, while the model was reading.
    turn = shopper.turns.get(pk=turn.pk)
    if Extraction.objects.filter(turn=turn).delete()[0] and _is_open(turn):
        facts = reconcile(
            shopper, statements_from(proposals, turn), author=Fact.Author.MODEL, said_at=turn.at, turn=turn
        )
        if passing := [fact for fact in facts if fact.only_in_id]:
            confine(shopper, passing)
