"""Matches someone who is spoken of to someone who is already known."""

from collections.abc import Iterable

from language.lexicon import glossary
from memory.facts.statement import Entity
from memory.models import Node, Shopper

# Joins the two parts of a relation such as "sister's cat".
OWNED = "'s "
# What parents tell their children apart by. Each serves as a name.
BIRTH_ORDER = ("eldest", "oldest", "youngest", "คนโต", "คนกลาง", "คนเล็ก")
TELLING_APART = (*BIRTH_ORDER, "toddler", "newborn", "baby")


def find_node(nodes: Iterable[Node], entity: Entity) -> Node | None:
    """The node that is meant: by name, else the latest with that relation ("my kid" can be the son)."""
    latest_first = sorted(nodes, key=lambda node: -node.pk)
    related = [node for node in latest_first if _related(node.relation, entity.relation)]
    if entity.name:
        candidates = related if entity.relation and entity.type == Node.Type.PET else latest_first
        named = next((node for node in candidates if node.name.casefold() == entity.name.casefold()), None)
        return named or next((node for node in related if not node.name), None)
    if not entity.relation:
        return next((node for node in latest_first if entity_of(node) == entity), None)
    return next((node for node in related if node.relation == entity.relation), None) or next(iter(related), None)


def _related(known: str, said: str) -> bool:
    ours, theirs = known.split(OWNED), said.split(OWNED)
    return bool(known) and len(ours) == len(theirs) and all(map(glossary().are_akin, ours, theirs))


def drop_unused_nodes(shopper: Shopper) -> None:
    shopper.nodes.filter(facts=None, incoming=None).delete()


def entity_of(node: Node | None) -> Entity | None:
    return Entity(node.type, node.relation, node.name) if node else None
