"""Which turns other conversations may recall: those said with consent that hold nothing which needs more."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise

from django.db.models import Q

from memory.facts.matching import FactMatcher
from memory.facts.values import names_health_or_religion
from memory.models import Conversation, Fact, Shopper, Turn, UnreadTurn
from memory.visits import VISIT_ENDS_AFTER


def may_remember(turn: Turn, *, has_passing_facts: bool) -> bool:
    """For a turn about to be stored. The reconciler takes it back if the turn itself holds something sensitive."""
    if not turn.conversation.uses_memory or (turn.reply_to and not turn.reply_to.is_remembered):
        return False
    if turn.role == Turn.Role.USER and not may_remember_text(turn.text, turn.conversation.shopper):
        return False
    return not has_passing_facts or not _could_reveal(turn, FactMatcher.of(_passing_facts(turn.conversation)))


def may_remember_text(text: str, shopper: Shopper) -> bool:
    """A question or an aside can give away a health detail without stating a fact."""
    return shopper.remember_sensitive or not names_health_or_religion(text)


def release(conversation: Conversation, which: Q) -> None:
    """Shares this visit's turns now that the shopper has agreed, but for those that need a further yes."""
    held = conversation.turns.filter(which, is_remembered=False)
    if start := _visit_start(conversation):
        held = held.filter(received_at__gte=start)
    held.filter(role=Turn.Role.USER, awaits_summary=None).update(awaits_summary=True)
    unread = UnreadTurn.objects.filter(turn__conversation=conversation).values("turn__received_at")
    private = [pk for pk, text in held.values_list("pk", "text") if not may_remember_text(text, conversation.shopper)]
    held.exclude(Q(pk__in=private) | Q(reply_to__in=private) | Q(received_at__in=unread)).update(is_remembered=True)
    if passing := _passing_facts(conversation):
        confine(conversation.shopper, passing)


def confine(shopper: Shopper, facts: Sequence[Fact]) -> None:
    """Keep every turn that reveals these facts to its own conversation."""
    said = Q(mentions__fact__in=facts)
    revealing = set(shopper.turns.filter(said).values_list("pk", flat=True))
    later = shopper.turns.filter(is_remembered=True, pk__gte=min(revealing, default=0))
    if all(fact.only_in_id for fact in facts):
        later = later.filter(conversation__in={fact.only_in_id for fact in facts})
    matcher = FactMatcher.of(facts)
    revealing.update(turn.pk for turn in later.only("shopper", "role", "text") if _could_reveal(turn, matcher))
    shopper.turns.filter(Q(pk__in=revealing) | Q(reply_to__in=revealing)).update(is_remembered=False)


def _visit_start(conversation: Conversation) -> datetime | None:
    """A LINE chat is one conversation for life, with many visits in it. None if this is its first."""
    times = conversation.turns.order_by("-received_at").values_list("received_at", flat=True)
    return next((later for later, earlier in pairwise(times) if later - earlier > VISIT_ENDS_AFTER), None)


def _could_reveal(turn: Turn, matcher: FactMatcher) -> bool:
    # Any reply may allude to it in words of its own: "given your condition".
    return turn.role != Turn.Role.USER or matcher.found_in(turn.text)


def _passing_facts(conversation: Conversation) -> list[Fact]:
    return list(Fact.objects.filter(only_in=conversation, forgotten_at=None).select_related("subject"))
