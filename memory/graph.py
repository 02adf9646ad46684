"""A shopper's current facts as a graph: people, pets, brands and products are nodes, and facts are edges."""

from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from language.lexicon import glossary
from memory.facts.wording import describe, describe_subject
from memory.models import Fact, Node, Shopper

SHOPPER = "shopper"


def graph(shopper: Shopper) -> dict[str, list[dict[str, Any]]]:
    """A value that is no node of its own, such as a size, becomes a leaf of type "value"."""
    nodes = {SHOPPER: {"id": SHOPPER, "type": SHOPPER, "label": _("Customer")}}
    edges: list[dict[str, Any]] = []
    for fact in shopper.facts.current().lasting().select_related("subject", "target").order_by("pk"):
        source = _node(fact.subject) if fact.subject else nodes[SHOPPER]
        if fact.subject and source["id"] not in nodes:
            relation = glossary().name(fact.subject.relation, get_language()) or fact.subject.relation
            edges.append(
                {"source": SHOPPER, "target": source["id"], "label": relation, "kind": "relation", "fact": None}
            )
        target = _node(fact.target) if fact.target else _leaf(fact)
        nodes |= {source["id"]: source, target["id"]: target}
        edges.append(
            {
                "source": source["id"],
                "target": target["id"],
                "label": describe(fact),
                "kind": fact.kind,
                "fact": fact.pk,
            }
        )
    return {"nodes": list(nodes.values()), "edges": edges}


def _node(node: Node) -> dict[str, str]:
    return {"id": f"node-{node.pk}", "type": node.type, "label": node.name or describe_subject(node)}


def _leaf(fact: Fact) -> dict[str, str]:
    return {"id": f"fact-{fact.pk}", "type": "value", "label": fact.label}
