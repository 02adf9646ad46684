"""Which facts hold now, and which of them a question is after."""

from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone

from language.lexicon import Token, glossary, scan
from language.lexicon.window import any_has
from language.words import stem, terms
from memory.facts.supersession import replaces
from memory.models import Conversation, Fact, Shopper

Stance = Fact.Stance
# Which slots a question about a topic ("what's my budget?") is after.
TOPICS = {
    "allergy": ("avoid",),
    "budget": ("budget",),
    "size": ("size", "pack"),
    "name": ("name",),
    "home": ("home",),
    "job": ("job", "employer"),
    "condition": ("condition",),
    "diet": ("diet",),
    "plan": ("plan",),
}
BY_VALUE, BY_TOPIC, BY_SCOPE, BY_TASTE = 3, 2, 1, 0.5


def current_facts(shopper: Shopper, conversation: Conversation | None = None, at: datetime | None = None) -> list[Fact]:
    """Oldest first. Without consent, only what was said in this very conversation."""
    uses_memory = conversation.uses_memory if conversation else shopper.is_remembered
    visible: list[int | None] = [None] if uses_memory else []
    if conversation:
        visible.append(conversation.pk)
    found = [
        fact
        for fact in list(
            Fact.objects.current(at or timezone.now())
            .filter(shopper=shopper.pk)
            .select_related("subject")
            .order_by("last_said_at", "pk")
        )
        if fact.only_in_id in visible
    ]
    # Lasting and passing facts are reconciled apart, so that what is not kept cannot end what is.
    return [
        fact
        for place, fact in enumerate(found)
        if not any(later.only_in_id != fact.only_in_id and replaces(later, fact) for later in found[place + 1 :])
    ]


def search_facts(shopper: Shopper, query: str, *, limit: int) -> list[Fact]:
    facts = current_facts(shopper)[::-1]
    tokens = scan(query) if facts else []
    return sorted(facts, key=lambda fact: -relevance(fact, tokens))[:limit]


def relevance(fact: Fact, tokens: Sequence[Token]) -> float:
    """How plainly the words point at the fact: by its value, its topic, or what it is for. 0 when they don't."""
    topics = {cue.partition(":")[2] for token in tokens for cue in token.cues if cue.startswith(("about:", "facet:"))}
    in_scope = _names_scope(fact, tokens)
    asks_measure = in_scope and fact.slot.startswith("size") and any_has(tokens, "body")
    return (
        BY_VALUE * _names_value(fact, tokens)
        + BY_TOPIC * (_is_on(fact, topics) or asks_measure)
        + BY_SCOPE * in_scope
        + BY_TASTE * ("taste" in topics and _is_taste(fact))
    )


def _names_value(fact: Fact, tokens: Sequence[Token]) -> bool:
    if glossary().lineage(fact.value) & {token.concept for token in tokens if token.concept}:
        return True
    literals = [token for token in tokens if token.size or token.number or token.has("pick")]
    if any(fact.value in (token.size, token.word) for token in literals):
        return True
    return not {stem(token.word) for token in tokens if not token.cues}.isdisjoint(terms(fact.label))


def _names_scope(fact: Fact, tokens: Sequence[Token]) -> bool:
    """Whether they name what the fact is for, or something broader or narrower."""
    named = {token.concept for token in tokens} | {token.value_of("body") for token in tokens if token.has("body")}
    return bool(fact.scope) and any(glossary().are_akin(fact.scope, each) for each in named)


def _is_on(fact: Fact, topics: set[str]) -> bool:
    if fact.slot == "avoid" and "allergy" in topics:
        return fact.stance != Stance.DISLIKES
    by_slot = any(fact.slot.partition("-")[0] in TOPICS.get(topic, ()) for topic in topics)
    return by_slot or bool(topics & {fact.slot, glossary().facets.get(fact.value)} - {"kind", "taste"})


def _is_taste(fact: Fact) -> bool:
    return fact.stance in (Stance.LIKES, Stance.ONLY, Stance.DISLIKES)
