"""Folds new turns into the profile. A version is saved in the transaction that marks its turns, so it is made once."""

from collections.abc import Callable, Sequence

from django.db import transaction
from django.db.models import Max, Q
from django.utils import timezone

from memory.models import Profile, Shopper, Turn
from memory.profiles import writing
from memory.profiles.composing import compose
from memory.profiles.current import current_profile, lasting_facts
from memory.profiles.schedule import MESSAGES_PER_SUMMARY, due_turns
from memory.profiles.topics import language_of, topics_of
from providers import timeouts
from providers.routing import has_provider

MODEL = "model"
# Two twenties fit a small model's window. A longer history is folded in several steps.
MOST_PER_CALL = 2 * MESSAGES_PER_SUMMARY


def summarise_if_due(shopper: Shopper) -> None:
    while _fold(shopper, due_turns):
        pass


def summarise(shopper: Shopper) -> Profile | None:
    """Fold in whatever was said, due or not. None if the shopper has not agreed to be remembered."""
    while _fold(shopper, list):
        pass
    with transaction.atomic():
        shopper.lock()
        if shopper.is_remembered and not shopper.profiles.exists():
            _save(shopper, [], None)
    return current_profile(shopper)


def rebuild_profile(shopper: Shopper) -> None:
    """Replace all versions with one composed from what is left: a model's paraphrase cannot be redacted reliably."""
    if latest := shopper.profiles.order_by("pk").last():
        shopper.profiles.all().delete()
        _create(shopper, latest.turns_covered, None)


def _fold(shopper: Shopper, choose: Callable[[list[Turn]], list[Turn]]) -> bool:
    with transaction.atomic():
        shopper.lock()
        turns = choose(list(shopper.turns.filter(awaits_summary=True).order_by("pk"))) if shopper.is_remembered else []
        if not turns:
            return False
        if not has_provider():
            _save(shopper, turns, None)
            return True
        if not _claim(shopper):
            return False
        turns = turns[:MOST_PER_CALL]
        source = _source(shopper, turns)
    summary = writing.write(shopper, source)
    with transaction.atomic():
        shopper.lock()
        Shopper.objects.filter(pk=shopper.pk).update(summarising_until=None)
        turns = list(shopper.turns.filter(pk__in=[turn.pk for turn in turns], awaits_summary=True).order_by("pk"))
        if turns and shopper.is_remembered:
            # Something may have been forgotten or superseded while the model wrote.
            _save(shopper, turns, summary if _source(shopper, turns) == source else None)
    return True


def _claim(shopper: Shopper) -> bool:
    now = timezone.now()
    free = Q(summarising_until=None) | Q(summarising_until__lt=now)
    return bool(Shopper.objects.filter(free, pk=shopper.pk).update(summarising_until=now + timeouts.claim()))


def _source(shopper: Shopper, turns: Sequence[Turn]) -> str:
    previous = current_profile(shopper)
    return writing.sources(shopper, previous.summary if previous else "", lasting_facts(shopper), turns)


def _save(shopper: Shopper, turns: Sequence[Turn], summary: str | None) -> None:
    covered = shopper.profiles.aggregate(most=Max("turns_covered", default=0))["most"]
    _create(shopper, covered + len(turns), summary)
    Turn.objects.filter(pk__in=[turn.pk for turn in turns]).update(awaits_summary=False)


def _create(shopper: Shopper, turns_covered: int, summary: str | None) -> None:
    facts, topics, language = lasting_facts(shopper), topics_of(shopper), language_of(shopper)
    shopper.profiles.create(
        summary=summary or compose(facts, topics, language),
        language=language,
        written_by=MODEL if summary else "",
        turns_covered=turns_covered,
        topics=topics,
        fact_ids=[fact.pk for fact in facts],
        last_fact_id=shopper.facts.aggregate(last=Max("pk", default=0))["last"],
    )
