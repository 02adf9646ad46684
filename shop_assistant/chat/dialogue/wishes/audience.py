"""Whom she is shopping for, which she often leaves unsaid, and which products are made for them."""

from collections.abc import Sequence

from catalog.vocabulary import Vocabulary
from catalog.wishes import Need, Wish
from language.lexicon import glossary
from language.lexicon.sizes import system_of
from memory.facts.nodes import find_node
from memory.facts.rules.people import species_of
from memory.facts.statement import Entity
from memory.models import Fact, Node
from shop_assistant.chat.dialogue.state import Ask
from shop_assistant.chat.dialogue.wishes.needs import for_species


def shopping_for(ask: Ask, facts: Sequence[Fact], *, serves: str) -> list[Node | None]:
    """None is the shopper, whose buying habits count when she buys for her own pet or baby."""
    nodes = list({fact.subject for fact in facts if fact.subject})
    pets = [node for node in nodes if node.type == Node.Type.PET]
    children = [node for node in nodes if "offspring" in glossary().lineage(node.relation)]
    dependants = {"pet": pets, "kids": children}.get(serves, [])
    if ask.recipient:
        return _named(ask.recipient, nodes, dependants, serves)
    asked = [*ask.kinds, *ask.of_facet("animal", "audience")]
    lineages = {each for want in asked for each in glossary().lineage(want.value)}
    if species := lineages.intersection(glossary().members["animal"]):
        return [None, *(pet for pet in pets if pet.relation in species)]
    if serves:
        return [None, *dependants]
    if "kids" in lineages:
        return [*children]
    if ask.for_herself or lineages & {"clothing", "shoes"}:
        return [None]
    # Only her baby wears nappies, whatever else the shop sells.
    wearers = {f.subject for f in facts if f.scope and f.scope in lineages and f.slot.startswith("size")}
    return [None, *wearers] if wearers <= {*pets, *children} else [None]


def add_audience(wish: Wish, ask: Ask, people: Sequence[Node | None], facts: Sequence[Fact], words: Vocabulary) -> None:
    species = _species(ask, people, facts)
    if len(species) == 1 and not ask.of_facet("animal"):
        wish.musts.append(for_species(species.pop()))
    relation = ask.recipient.relation if ask.recipient else ""
    is_young = glossary().lineage(relation) & {"offspring", "young-relative"}
    if _is_sized_in_years(ask, facts):
        wish.tastes.append(Need(any_of={"is:kids", "sized:y", "facet:age"}))
    elif not is_young and not ask.of_facet("audience") and not words.serves:
        wish.tastes.append(Need(none_of={"is:kids"}))
    for gender in glossary().related(relation, "suggests"):
        other = "women" if gender == "men" else "men"
        wish.tastes.append(Need(none_of={f"is:{other}"}, unless={f"is:{gender}", "is:unisex"}))


def _named(recipient: Entity, nodes: list[Node], dependants: list[Node], serves: str) -> list[Node | None]:
    node = find_node(nodes, recipient)
    alike = [each for each in nodes if node and each.relation == node.relation and not recipient.name]
    is_child = "offspring" in glossary().lineage(recipient.relation)
    if node is None and is_child and serves:
        return [None, *dependants]  # To many an owner, "the kids" are the cats.
    is_her_own = recipient.type == Node.Type.PET or (is_child and serves == "kids")
    return [*([None] if is_her_own else []), *(alike or filter(None, [node]))]


def _species(ask: Ask, people: Sequence[Node | None], facts: Sequence[Fact]) -> set[str]:
    if ask.recipient and ask.recipient.type == Node.Type.PET:
        return {ask.recipient.relation}
    named = {node.relation for node in people if node and node.type == Node.Type.PET}
    return named | {species_of(fact.value) for fact in facts if fact.slot == "has"}


def _is_sized_in_years(ask: Ask, facts: Sequence[Fact]) -> bool:
    asked = [want.value for want in ask.of_facet("size")]
    remembered = [fact.value for fact in facts if fact.slot.startswith("size")]
    return "y" in map(system_of, asked + remembered)
