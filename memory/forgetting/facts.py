from collections.abc import Iterable, Sequence

from django.db import transaction
from django.utils import timezone

from memory.facts.matching import FactMatcher, spellings_of
from memory.facts.nodes import drop_unused_nodes
from memory.facts.supersession import OPEN_SLOTS
from memory.forgetting.scrubbing import Scrubber
from memory.models import Fact, Mention, Node, Shopper, Turn
from memory.profiles import rebuild_profile


@transaction.atomic
def forget_facts(facts: Iterable[Fact], *, also_in: Turn | None = None) -> None:
    """Forget one shopper's facts with their history. `also_in` is the request, which may repeat the value."""
    if facts := list(facts):
        shopper = facts[0].shopper
        stored = _locked_facts(shopper)
        _remove(shopper, _with_history({fact.pk for fact in facts}, stored), stored, also_in)


@transaction.atomic
def take_back(facts: Iterable[Fact], *, also_in: Turn | None = None) -> None:
    """Forget one shopper's facts as if never said: what they superseded holds again."""
    if facts := list(facts):
        shopper, ids = facts[0].shopper, {fact.pk for fact in facts}
        stored = _locked_facts(shopper)
        _restore_superseded(ids, stored)
        _remove(shopper, [fact for fact in stored if fact.pk in ids], stored, also_in)


@transaction.atomic
def discard_facts(facts: Iterable[Fact]) -> None:
    """For a misreading: the facts go and what they superseded holds again, but the messages stay as they are."""
    if facts := list(facts):
        shopper, ids = facts[0].shopper, {fact.pk for fact in facts}
        _restore_superseded(ids, _locked_facts(shopper))
        Fact.objects.filter(pk__in=ids).delete()
        drop_unused_nodes(shopper)
        rebuild_profile(shopper)


def _locked_facts(shopper: Shopper) -> list[Fact]:
    shopper.lock()
    return list(shopper.facts.filter(forgotten_at=None).select_related("subject", "target"))


def _with_history(ids: set[int], stored: Sequence[Fact]) -> list[Fact]:
    found = {fact.pk: fact for fact in stored if fact.pk in ids}
    waiting = list(found.values())
    while waiting:
        fact = waiting.pop()
        fresh = [other for other in stored if other.pk not in found and _is_history(other, of=fact)]
        found |= {other.pk: other for other in fresh}
        waiting += fresh
    return list(found.values())


def _is_history(other: Fact, *, of: Fact) -> bool:
    if other.superseded_by_id == of.pk:
        return True
    if of.ended_at or (other.subject_id, other.slot, other.scope) != (of.subject_id, of.slot, of.scope):
        return False
    is_over = other.ended_at is not None or (other.expires_at is not None and other.expires_at <= timezone.now())
    return other.value == of.value or (is_over and of.slot not in OPEN_SLOTS)


def _restore_superseded(ids: set[int], stored: Sequence[Fact]) -> None:
    by_id = {fact.pk: fact for fact in stored}
    for fact in stored:
        if fact.pk in ids or fact.superseded_by_id not in ids:
            continue
        passed: set[int] = set()
        successor_id: int | None = fact.superseded_by_id
        while successor_id in ids - passed and successor_id is not None:
            passed.add(successor_id)
            successor_id = by_id[successor_id].superseded_by_id
        fact.superseded_by = None if successor_id in {None, fact.pk, *ids} else by_id[successor_id or 0]
        if fact.stance != Fact.Stance.RETRACTS:
            fact.ended_at = fact.superseded_by.valid_from if fact.superseded_by else None
        fact.save(update_fields=["superseded_by", "ended_at"])


def _remove(shopper: Shopper, facts: list[Fact], stored: Sequence[Fact], also_in: Turn | None) -> None:
    if not facts:
        return
    kept = [fact for fact in stored if fact not in facts]
    names = _take_names(facts, kept)
    mentions = list(Mention.objects.filter(fact__in=facts).select_related("fact"))
    Scrubber(shopper, facts, mentions, names, also_in).scrub()
    markers = _markers(shopper, facts, mentions)
    Fact.objects.filter(pk__in=[fact.pk for fact in facts]).delete()
    Fact.objects.bulk_create(markers)
    drop_unused_nodes(shopper)
    rebuild_profile(shopper)


def _take_names(facts: Sequence[Fact], kept: Sequence[Fact]) -> list[str]:
    """The names that go with these facts: of nodes that nothing else holds, and those that are the fact itself."""
    held = {node_id for fact in kept for node_id in (fact.subject_id, fact.target_id)}
    names = [node.name for fact in facts for node in (fact.subject, fact.target) if node and node.pk not in held]
    for fact in facts:
        if fact.subject and fact.subject.name and FactMatcher(spellings_of(fact)).found_in(fact.subject.name):
            still_said = any(other.subject_id == fact.subject_id and other.label == fact.subject.name for other in kept)
            if not still_said:
                names.append(fact.subject.name)
                Node.objects.filter(pk=fact.subject.pk).update(name="")
    return names


def _markers(shopper: Shopper, facts: Sequence[Fact], mentions: Sequence[Mention]) -> list[Fact]:
    """Each says only that a slot was forgotten from a turn, so that a model still reading it cannot add it back."""
    now = timezone.now()
    places = {(mention.turn_id, mention.fact.slot) for mention in mentions}
    places |= {(fact.turn_id, fact.slot) for fact in facts if fact.turn_id}
    return [
        Fact(
            shopper=shopper,
            kind=Fact.Kind.NOTE,
            slot=slot,
            turn_id=turn_id,
            author=Fact.Author.SHOPPER,
            valid_from=now,
            last_said_at=now,
            forgotten_at=now,
        )
        for turn_id, slot in places
    ]
