"""The tests of a variant that a request and a remembered fact both give rise to."""

from decimal import Decimal

from django.utils.text import capfirst

from catalog.vocabulary import Vocabulary
from catalog.wishes import Need, Traits
from language.lexicon import glossary
from language.lexicon.ages import age_step
from language.words import stem, terms
from memory.facts.rules.people import species_of
from memory.facts.wording import phrase
from memory.models import Fact
from shop_assistant.chat.dialogue.state import Ask


def need_from(
    fact: Fact,
    *,
    any_of: Traits = frozenset(),
    about: tuple[Traits, ...] = (),
    unless: Traits = frozenset(),
    highest: Decimal | None = None,
) -> Need:
    """A need that gives the fact as its reason on a card."""
    return Need(capfirst(phrase(fact)), any_of=any_of, about=about, unless=unless, highest=highest, fact=fact.pk)


def picking(words: Vocabulary, key: str, label: str, *, fact: int | None = None) -> Need:
    meant, rivals = words.picks.traits(key)
    return Need(label, any_of=meant or {f"pick:{key}"}, about=(rivals,), fact=fact)


def aged(months: int, label: str, *, fact: int | None = None) -> Need:
    return Need(label, any_of={f"age:{age_step(months)}"}, about=({"facet:age"},), fact=fact)


def avoiding(value: str, label: str, *, fact: int | None = None) -> Need:
    barred = glossary().related(value, "bars")
    # The maker's word that a thing is vegan or halal is taken. No such word is taken for an allergen.
    vouched = {f"is:{value}"} if glossary().facets[value] == "diet" else set()
    return Need(label, none_of={f"risk:{each}" for each in barred or [value]}, unless=vouched, fact=fact)


def for_species(animal: str, ask: Ask | None = None) -> Need:
    """Things for another animal are never offered. Food must also say that it is for this one."""
    species = species_of(animal)
    is_food = ask is not None and any("food" in glossary().lineage(kind.value) for kind in ask.kinds)
    named = {f"is:{each}" for each in glossary().members["animal"] if species_of(each) != species}
    return Need(any_of={f"has:{species}"}, about=() if is_food else (named,), unless={f"is:{species}"})


def scope_of(fact: Fact, words: Vocabulary) -> tuple[Traits, ...]:
    """The products that a fact is about, as `Need.about` has them."""
    return (words.traits_of_kind(fact.scope),) if fact.scope else ()


def word_traits(label: str) -> frozenset[str]:
    return frozenset(f"word:{word}" for word in [stem(label), *terms(label)[:1]])
