"""The kind, slot and value under which each topic is stored."""

from collections.abc import Callable
from dataclasses import replace

from language.lexicon import concepts_in, glossary
from language.lexicon.concepts import is_scale
from language.lexicon.sizes import system_of
from language.reader.meaning import Topic
from memory.facts import values
from memory.facts.statement import Entity, Statement
from memory.facts.values import Thing, plain
from memory.models import Fact, Node

Kind, Stance = Fact.Kind, Fact.Stance
# Scales that describe someone, or what they own, and not a liking.
TRAITS = frozenset(
    {"skin-type", "hair-type", "life-stage", "breed-size", "platform", "bed-size", "skill-level", "handedness"}
    | {"undertone", "skin-tone", "sleep-position", "connector", "light-level", "hob"}
)
TASTES = {Topic.LIKE: Stance.LIKES, Topic.ONLY: Stance.ONLY, Topic.DISLIKE: Stance.DISLIKES}
DETAILS = {Topic.NAME: "name", Topic.TOWN: "home", Topic.JOB: "job"}
SCOPED = (Topic.SIZE, Topic.BUDGET, *TASTES)
STANCES = {
    "avoids": (Topic.AVOID, Topic.ALLERGY),
    "dislikes": (Topic.DISLIKE,),
    "likes": (Topic.LIKE, Topic.ONLY),
    "is": (Topic.TRAIT,),
}
PACKED_BY = ("g", "ml", "pack", "oz", "lb")
PHONES = {"ios", "android"}
# In months.
YEAR, INFANCY, CHILDHOOD, OLD_ANIMAL = 12, 2 * 12, 16 * 12, 7 * 12


def statement_for(topic: Topic, words: str, subject: Entity | None = None, scope: str = "") -> Statement:
    """`scope` is a concept of the glossary. It is kept for sizes, budgets and tastes."""
    if topic in TASTES:
        statement = _taste(words, TASTES[topic], scope)
    elif topic in DETAILS:
        value = plain(words) if topic == Topic.NAME else values.thing_in(words).value
        statement = Statement(Kind.IDENTITY, DETAILS[topic], value, words)
    elif topic == Topic.AGE:
        statement = _age(words, subject)
    elif topic in (Topic.SIZE, Topic.BUDGET):
        statement = replace(BY_TOPIC[topic](words), scope=scope)
    else:
        statement = BY_TOPIC[topic](words)
    sensitive = statement.sensitive or (topic != Topic.NAME and values.names_health_or_religion(words))
    return replace(statement, subject=subject, sensitive=sensitive)


def topic_of(fact: Fact) -> Topic:
    """The topic under which a stored fact is edited."""
    family = fact.slot.partition("-")[0]
    by_stance = {Stance.ALLERGIC: Topic.ALLERGY, Stance.AVOIDS: Topic.AVOID} | {v: k for k, v in TASTES.items()}
    by_slot = {slot: topic for topic, slot in DETAILS.items()} | {
        "employer": Topic.JOB,
        "diet": Topic.AVOID,
        "condition": Topic.HEALTH,
        "budget": Topic.BUDGET,
        "size": Topic.SIZE,
        "pack": Topic.SIZE,
        "owns": Topic.OWNS,
        "option": Topic.OWNS,
    }
    if fact.is_age:
        return Topic.AGE
    if fact.stance in by_stance or family in by_slot:
        return by_stance.get(Stance(fact.stance)) or by_slot[family]
    if fact.kind in (Kind.NOTE, Kind.INSTRUCTION, Kind.PURCHASE) or fact.slot == "plan":
        return Topic.NOTE
    return Topic.OWNS if fact.target_id else Topic.TRAIT


def stance_of(fact: Fact) -> str:
    """One of `STANCES`, as other programs see it."""
    return next((stance for stance, topics in STANCES.items() if topic_of(fact) in topics), "is")


def topic_for_stance(fact: Fact, stance: str | None) -> Topic:
    return topic_of(fact) if stance in (None, stance_of(fact)) else STANCES[stance or "is"][0]


def _allergy(words: str) -> Statement:
    ban = _ban(words)
    return replace(ban, stance=Stance.ALLERGIC) if ban.slot == "avoid" else ban


def _ban(words: str) -> Statement:
    thing = values.avoided_in(words)
    if thing.facet == "diet":
        return _diet_or_condition(thing, words)
    if not thing.facet and values.thing_in(words).facet in ("colour", "pattern"):
        # It rules out variants by their look, where a ban looks at ingredients.
        return _taste(words, Stance.DISLIKES, "")
    slot = "condition" if thing.facet == "condition" else "avoid"
    # Its reason is health or religion more often than not.
    return Statement(Kind.AVOIDANCE, slot, thing.value, words, stance=Stance.AVOIDS, sensitive=True)


def _diet_or_condition(thing: Thing, words: str) -> Statement:
    kind = Kind.AVOIDANCE if glossary().related(thing.value, "bars") else Kind.ATTRIBUTE
    return Statement(kind, thing.facet, thing.value, words)


def _taste(words: str, stance: str, scope: str) -> Statement:
    thing = values.thing_in(words)
    scope = scope or thing.kind
    if thing.facet == "colour":
        scope = values.sized_as(scope)
    if stance != Stance.DISLIKES and thing.facet == "substance" and (absent := values.said_absent(words)):
        stance, words = Stance.DISLIKES, absent  # "Always without sugar" is no liking for sugar.
    if stance == Stance.DISLIKES:
        return Statement(Kind.PREFERENCE, "avoid", thing.value, words, stance=stance, scope=scope)
    if thing.facet == "diet" and stance == Stance.ONLY:
        return _diet_or_condition(thing, words)
    measure = "" if thing.facet or values.COMPOUND_CODE.search(words) else values.measure_in(words)
    if measure and system_of(measure) == "code" and measure == plain(words):
        return replace(_size(words), scope=values.sized_as(scope))  # The shade that one always takes is one's size.
    if measure and system_of(measure) not in ("range", "number"):
        return Statement(Kind.PREFERENCE, f"pack-{system_of(measure)}", measure, words, stance=stance, scope=scope)
    thing = values.implied_by(thing) or thing
    if is_scale(thing.facet):
        return Statement(Kind.PREFERENCE, thing.facet, thing.value, words, stance=stance)
    slot = thing.facet if thing.facet in ("colour", "pattern", "substance") else "taste"
    return Statement(Kind.PREFERENCE, slot, thing.value, words, stance=stance, scope=scope)


def _size(words: str) -> Statement:
    size = values.size_in(words)
    if not size and is_scale(values.thing_in(words).facet):
        return _trait(words)  # A queen bed.
    if size and system_of(size) in PACKED_BY:
        return Statement(Kind.PREFERENCE, f"pack-{system_of(size)}", size, words)
    return Statement(Kind.ATTRIBUTE, f"size-{system_of(size) if size else 'code'}", size or plain(words), words)


def _budget(words: str) -> Statement:
    amount = values.number_in(words)
    return Statement(Kind.PREFERENCE, "budget", amount, words) if amount else _trait(words)


def _age(words: str, subject: Entity | None) -> Statement:
    months = values.age_in_months(words)
    if months is None:
        return _trait(words)
    if subject and subject.type == Node.Type.PET:
        stage = "young-animal" if months < YEAR else "adult" if months < OLD_ANIMAL else "senior"
        return Statement(Kind.IDENTITY, "life-stage", stage, words)
    age = f"{months}mo" if months < INFANCY else f"{months // YEAR}y"
    return Statement(Kind.IDENTITY, f"size-{system_of(age)}" if subject and months < CHILDHOOD else "age", age, words)


def _health(words: str) -> Statement:
    trait = _trait(words)
    if trait.slot == "trait" or trait.slot.startswith("measure"):
        trait = Statement(Kind.ATTRIBUTE, "condition", trait.value, words)
    return replace(trait, sensitive=True)


def _trait(words: str) -> Statement:
    thing = values.thing_in(words)
    if thing.facet in ("diet", "condition"):
        return _diet_or_condition(thing, words)
    if thing.facet == "animal":
        return Statement(Kind.IDENTITY, "has", thing.value, words)
    if is_scale(thing.facet):
        return Statement(Kind.ATTRIBUTE, thing.facet, thing.value, words)
    if not thing.facet and system_of(measure := values.measure_in(words) or "-") in ("cm", "g"):
        return Statement(Kind.ATTRIBUTE, f"measure-{system_of(measure)}", measure, words)
    return Statement(Kind.ATTRIBUTE, "trait", thing.value, words)


def _owned(words: str) -> Statement:
    thing = values.thing_in(words)
    if thing.facet == "animal":
        return _trait(words)
    product = Entity(Node.Type.PRODUCT, name=words)
    if PHONES.intersection(concepts_in(words)) and not values.kind_in(words):
        # A new phone replaces the old one.
        return Statement(Kind.ATTRIBUTE, "option-model", plain(words), words, target=product)
    is_property = thing.facet in TRAITS or (is_scale(thing.facet) and not values.kind_in(words))
    if scale := values.implied_by(thing) or (thing if is_property and thing.facet != "platform" else None):
        return Statement(Kind.ATTRIBUTE, scale.facet, scale.value, words, target=product)
    return Statement(Kind.ATTRIBUTE, "owns", thing.value, words, target=product)


def _note(words: str) -> Statement:
    return Statement(Kind.NOTE, "note", plain(words), words)


BY_TOPIC: dict[Topic, Callable[[str], Statement]] = {
    Topic.ALLERGY: _allergy,
    Topic.AVOID: _ban,
    Topic.SIZE: _size,
    Topic.BUDGET: _budget,
    Topic.OWNS: _owned,
    Topic.HEALTH: _health,
    Topic.TRAIT: _trait,
    Topic.NOTE: _note,
}
