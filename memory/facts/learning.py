"""From what a message tells to statements for the reconciler, for live chats, imported history and typed facts."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from catalog.keywords import keywords_in, traits_of
from catalog.name_matching import head_of
from catalog.search.word_index import current_index
from language.lexicon import concepts_in, glossary, scan
from language.lexicon.concepts import is_scale
from language.lexicon.labels import read_as
from language.reader.meaning import Act, Kind, Meaning, Person, Told, Topic
from language.words import is_thai
from memory.facts import values
from memory.facts.background import Background
from memory.facts.corrections import denial_of, facts_withdrawn, retraction_of
from memory.facts.current import current_facts
from memory.facts.expiry import expiry
from memory.facts.nodes import entity_of
from memory.facts.options import as_listed, rivals_of
from memory.facts.owners import owner_of
from memory.facts.people import is_dependant, people_of
from memory.facts.reconcile import reconcile
from memory.facts.size_scope import size_scope
from memory.facts.statement import Entity, Statement
from memory.facts.topics import SCOPED, statement_for, topic_of
from memory.models import Fact, Node, Turn

INSTRUCTIONS = {
    Kind.BE_BRIEF: ("length", "brief"),
    Kind.IN_THAI: ("language", "th"),
    Kind.IN_ENGLISH: ("language", "en"),
}
DESCRIBING = (Topic.TRAIT, Topic.LIKE, Topic.ONLY)
LONGEST_VALUE, LONGEST_SCOPE, LONGEST_SIZE_CODE = 500, 60, 2
# Any other reader is a model, which may not overrule a person or lift an allergy.
OWN_READERS = ("trained", "button")


def learn(turn: Turn, meaning: Meaning, background: Background | None = None) -> list[Fact]:
    """Stores what a shopper's message tells, and returns the facts that became current."""
    if not (meaning.told or meaning.people or meaning.kinds & INSTRUCTIONS.keys()):
        return []
    background = background or Background(current_facts(turn.shopper, turn.conversation, turn.at))
    statements = [each for each in statements_of(meaning, turn.at, background) if each.quote in turn.text]
    author = Fact.Author.RULE if meaning.reader in OWN_READERS else Fact.Author.MODEL
    return reconcile(turn.shopper, statements, author=author, said_at=turn.at, turn=turn)


def statements_of(meaning: Meaning, said_at: datetime, background: Background) -> list[Statement]:
    people = people_of(meaning, background.nodes, background.in_focus)
    kept = filter(_may_be_kept, map(as_listed, meaning.told))
    told = [(_without_id(each), _subject(each, meaning, people)) for each in kept]
    told = [(each, owner_of(each, subject, told, background)) for each, subject in told]
    formers = [(each, subject) for each, subject in told if each.topic == Topic.FORMER]
    withdrawn = {
        fact: each
        for each, subject in formers
        for fact in facts_withdrawn(each.value, background.known_about(subject), background.known)
    }
    told += _replacements(meaning, withdrawn)
    stated = [
        _dated(_statement(each, subject, meaning, background, list(withdrawn)), each, said_at)
        for each, subject in told
        if each.topic != Topic.FORMER
    ]
    retractions = [retraction_of(fact, each.quote) for fact, each in withdrawn.items()]
    for each, subject in formers:
        retractions += [] if each in withdrawn.values() else denial_of(each.value, each.quote, subject)
    for new in stated:
        retractions += [retraction_of(fact, new.quote) for fact in rivals_of(new, background.known_about(new.subject))]
    restated = {(each.subject, each.slot, each.value) for each in stated}
    retractions = [each for each in retractions if (each.subject, each.slot, each.value) not in restated]
    return [*retractions, *_strongest(stated), *_pets(meaning, people, stated, background), *_instructions(meaning)]


def _replacements(meaning: Meaning, withdrawn: dict[Fact, Told]) -> Iterator[tuple[Told, Entity | None]]:
    """In "400, not 4000" the new value is told too, even if it was read as today's, or as withdrawn like the old."""
    todays = {Topic.BUDGET: str(meaning.max_price or ""), Topic.SIZE: next((item.size for item in meaning.items), "")}
    never_told = [each.value for each in meaning.told if each.topic == Topic.FORMER and each not in withdrawn.values()]
    for fact in withdrawn:
        topic = topic_of(fact)
        if topic in todays and all(told.topic != topic for told in meaning.told):
            for words in [each for each in (todays[topic], *never_told) if values.size_in(each)][:1]:
                yield Told(topic, words, quote=""), entity_of(fact.subject)


def _may_be_kept(told: Told) -> bool:
    value = told.value
    if told.topic in (*DESCRIBING, Topic.AVOID) and values.says_nothing(value):
        return False
    if told.topic == Topic.SIZE and not (values.size_in(value) or is_scale(values.thing_in(value).facet)):
        return value.isascii() and len(value) <= LONGEST_SIZE_CODE
    return bool(values.plain(value)) and len(value) <= LONGEST_VALUE and not values.ID_NUMBER.search(value)


def _without_id(told: Told) -> Told:
    return replace(told, quote=told.value) if values.ID_NUMBER.search(told.quote) else told


def _subject(told: Told, meaning: Meaning, people: dict[Person, Entity]) -> Entity | None:
    if told.about is None or told.about not in people:
        return None
    # "My cats Mochi and Tofu" are two.
    names = [each for each in meaning.told if each.topic == Topic.NAME and each.about == told.about]
    return replace(people[told.about], name=told.value) if told in names and len(names) > 1 else people[told.about]


def _statement(
    told: Told, subject: Entity | None, meaning: Meaning, background: Background, withdrawn: list[Fact]
) -> Statement:
    known = background.known_about(subject)
    words = _in_full(told, [*withdrawn, *background.last_confirmed])
    statement = statement_for(told.topic, words, subject, _scope_named(told))
    # "No, 38" and "400, not 4000" are for whatever the wrong value was for.
    corrected = [fact for fact in withdrawn if fact.slot == statement.slot and fact in known]
    if corrected and not statement.scope and told.topic in SCOPED:
        statement = replace(statement, scope=corrected[0].scope)
    elif told.topic == Topic.SIZE and not statement.scope and statement.slot.startswith("size"):
        just_saved = [fact.scope for fact in known if fact.pk in background.just_saved and fact.slot == statement.slot]
        names = [told.quote, *(item.name for item in meaning.items)]
        kinds = [*map(values.kind_in, names), *just_saved, *map(values.kind_in, background.on_show)]
        is_childs = subject is not None and is_dependant(subject)
        statement = replace(statement, scope=size_scope(statement.value, kinds, known, is_childs=is_childs))
    return replace(_as_strong_as_known(statement, known), quote=told.quote)


def _in_full(told: Told, corrected: list[Fact]) -> str:
    """A bare "dry" is dry skin in "my skin is so dry", and also when it corrects "oily skin"."""
    if told.topic not in DESCRIBING or is_scale(values.thing_in(told.value).facet) or any(map(str.isdigit, told.value)):
        return told.value
    without = concepts_in(told.quote.replace(told.value, " "))
    concepts = [each for each in concepts_in(told.quote) if each not in without and is_scale(glossary().facets[each])]
    if told.topic == Topic.TRAIT or len(scan(told.value)) == 1:
        concepts += [each for fact in corrected if is_scale(fact.slot) for each in read_as(fact.slot, told.value)]
    return glossary().name(concepts[0], "th" if is_thai(told.value) else "en") if concepts else told.value


def _scope_named(told: Told) -> str:
    if told.topic == Topic.SIZE:
        return values.sized_as(values.body_part_in(told.quote) or values.kind_in(told.scope))
    kind = values.kind_in(told.scope) or ("gift-set" if "gift" in concepts_in(told.scope) else "")
    # A budget for "a bag" of something, in a shop with no bags, would apply to nothing.
    if kind and _may_be_sold(kind):
        return kind
    head = head_of(keywords_in(told.scope), current_index()) if told.topic == Topic.BUDGET and told.scope else None
    return values.plain(head.text)[:LONGEST_SCOPE] if head and not head.concept else ""


def _may_be_sold(kind: str) -> bool:
    index = current_index()
    return not len(index) or bool(index.products_having(traits_of("is", [kind])).any())


def _as_strong_as_known(statement: Statement, known: list[Fact]) -> Statement:
    """Saying "I can't eat shrimp" repeats a known allergy, and does not weaken it."""
    for fact in known:
        is_same = fact.slot == statement.slot and fact.value == statement.value and not fact.expires_at
        if is_same and fact.stance in Fact.BANS and statement.stance != Fact.Stance.ALLERGIC:
            return replace(statement, kind=fact.kind, stance=fact.stance, scope=fact.scope, sensitive=fact.sensitive)
    return statement


def _dated(statement: Statement, told: Told, said_at: datetime) -> Statement:
    if statement.stance == Fact.Stance.ALLERGIC or statement.kind == Fact.Kind.IDENTITY:
        return statement
    end = expiry(told.until, said_at, is_avoidance=statement.kind == Fact.Kind.AVOIDANCE)
    return replace(statement, kind=Fact.Kind.TEMPORARY, expires_at=end) if end else statement


def _strongest(statements: list[Statement]) -> list[Statement]:
    """There is one fact in "I can't eat shrimp, I'm allergic to prawns"."""
    strength = {Fact.Stance.AVOIDS.value: 1, Fact.Stance.ALLERGIC.value: 2}
    kept: dict[object, Statement] = {}
    for each in statements:
        key = (each.subject, each.slot, each.value, each.scope)
        if key not in kept or strength.get(each.stance, 0) > strength.get(kept[key].stance, 0):
            kept[key] = each
    return list(kept.values())


def _pets(
    meaning: Meaning, people: dict[Person, Entity], stated: list[Statement], background: Background
) -> Iterator[Statement]:
    """Having a pet is worth knowing even when nothing else is said of it, and so is its breed."""
    if meaning.acts.keys() & {Act.CHAT, Act.FORGET, Act.RECALL} or meaning.guesses:
        return
    for person, entity in people.items():
        animals = [each for each in concepts_in(person.words) if glossary().facets.get(each) == "animal"]
        is_told_of = any(each.subject and each.subject.relation == entity.relation for each in stated)
        is_pet = entity.type == Node.Type.PET
        for animal in animals[:1]:
            is_news = not is_told_of and not background.known_about(entity)
            if (is_pet and (is_news or animal != glossary().species(animal))) or (not is_pet and is_told_of):
                yield Statement(Fact.Kind.IDENTITY, "has", animal, person.words, person.words, subject=entity)


def _instructions(meaning: Meaning) -> Iterator[Statement]:
    for kind, (slot, value) in INSTRUCTIONS.items():
        if kind in meaning.kinds:
            yield Statement(Fact.Kind.INSTRUCTION, slot, value, value)
