"""Whom she is shopping for, which she often leaves unsaid."""

from collections.abc import Sequence

from language.lexicon import glossary
from memory.facts.nodes import find_node
from memory.facts.statement import Entity
from memory.models import Fact, Node
from shop_assistant.chat.dialogue.state import Ask


def shopping_for(ask: Ask, facts: Sequence[Fact], *, serves: str) -> list[Node | None]:
    """None is the shopper, whose buying habits count when she buys for her own pet or baby."""
    nodes = list({fact.subject for fact in facts if fact.subject})
    pets = [node for node in nodes if node.type == Node.Type.PET]
    children = [node for node in nodes if "offspring" in glossary().lineage(node.relation)]
    dependants = {"pet": pets, "kids": children}.get(serves, [])
    if ask.recipient:
        return _named(ask.recipient, nodes, dependants, serves)
    lineages = {
        each for want in [*ask.kinds, *ask.of_facet("animal", "audience")] for each in glossary().lineage(want.value)
    }
    if species := lineages & set(glossary().members["animal"]):
        return [None, *(pet for pet in pets if pet.relation in species)]
    if "kids" in lineages and not serves:
        return [*children]
    if serves:
        return [None, *dependants]
    # Only her baby wears nappies, whatever else the shop sells.
    sized_for_it = {
        fact.subject for fact in facts if fact.scope and fact.scope in lineages and fact.slot.startswith("size")
    }
    is_general = bool(lineages & {"clothing", "shoes"})
    return [None] if ask.for_herself or is_general or not sized_for_it <= {*pets, *children} else [None, *sized_for_it]


def _named(recipient: Entity, nodes: list[Node], dependants: list[Node], serves: str) -> list[Node | None]:
    node = find_node(nodes, recipient)
    alike = [each for each in nodes if node and each.relation == node.relation and not recipient.name]
    is_child = "offspring" in glossary().lineage(recipient.relation)
    if node is None and is_child and serves:
        return [None, *dependants]  # To many an owner, "the kids" are the cats.
    is_her_own = recipient.type == Node.Type.PET or (is_child and serves == "kids")
    return [*([None] if is_her_own else []), *(alike or filter(None, [node]))]
