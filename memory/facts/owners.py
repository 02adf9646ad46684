"""Whose fact a change is, when the message does not say: "growth spurt, XXL now", "it's egg, not milk"."""

import re
from collections.abc import Sequence

from catalog.audience import shop_serves
from language.lexicon import glossary, scan
from language.reader.meaning import Told, Topic
from memory.facts import values
from memory.facts.background import Background
from memory.facts.corrections import facts_withdrawn
from memory.facts.nodes import entity_of
from memory.facts.people import BANS, is_dependant, is_medic, is_pronoun
from memory.facts.statement import Entity
from memory.facts.supersession import OPEN_SLOTS
from memory.facts.topics import statement_for
from memory.models import Fact

FIRST_PERSON = re.compile(r"\b(?:i|im|ive|me|my|mine|myself)\b|ผม|ฉัน|เรา|หนู|เค้า|เอง", re.IGNORECASE)


def owner_of(
    told: Told, subject: Entity | None, message: Sequence[tuple[Told, Entity | None]], background: Background
) -> Entity | None:
    """`subject` is whom the words alone point to, and `message` is all that is told with it."""
    if not _names_nobody(told):
        return subject
    theirs = background.known_about(subject)
    others = [fact for fact in background.known if fact.subject and fact not in theirs]
    alike = [each for each, whose in message if whose == subject and _names_nobody(each)]
    changed = _corrected(alike, theirs, others)
    if not changed and subject is None and told.topic != Topic.FORMER:
        changed = _updated(told, theirs, others, background)
    owners = {fact.subject for fact in changed}
    return entity_of(owners.pop()) if len(owners) == 1 else subject


def _names_nobody(told: Told) -> bool:
    if told.about:
        return is_pronoun(told.about.words) or is_medic(told.about)
    # A Thai speaker may well call herself แม่.
    return not FIRST_PERSON.search(told.quote) and all(token.facet != "kin" for token in scan(told.quote, typos=False))


def _corrected(message: list[Told], theirs: list[Fact], others: list[Fact]) -> list[Fact]:
    """Someone else's ban is lifted only when another takes its place."""
    formers = [each.value for each in message if each.topic == Topic.FORMER]
    if any(facts_withdrawn(words, theirs, ()) for words in formers):
        return []
    tells_a_ban = any(each.topic in BANS and each.is_sure for each in message)
    named = [fact for words in formers for fact in facts_withdrawn(words, others, ())]
    return [fact for fact in named if fact.is_avoidance == tells_a_ban]


def _updated(told: Told, own: list[Fact], others: list[Fact], background: Background) -> list[Fact]:
    """The value that was confirmed a moment ago, or else that of the child or pet whom the shop serves."""
    slot, scope = statement_for(told.topic, told.value).slot, values.sized_as(values.kind_in(told.scope))
    if slot in OPEN_SLOTS or told.topic in (Topic.BUDGET, Topic.TOWN, Topic.JOB):
        return []

    def is_alike(fact: Fact) -> bool:
        return fact.slot == slot and (not scope or glossary().are_akin(scope, fact.scope))

    alike = list(filter(is_alike, others))
    if just_told := [fact for fact in alike if fact.pk in background.just_saved]:
        return [] if any(is_alike(fact) and fact.pk in background.just_saved for fact in own) else just_told
    if told.topic in (Topic.NAME, Topic.AGE) or any(map(is_alike, own)) or not (alike and shop_serves()):
        return []
    return [fact for fact in alike if fact.subject and is_dependant(fact.subject)]
