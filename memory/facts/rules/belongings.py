"""What someone already has, and so need not be offered."""

from collections.abc import Iterator

from language.lexicon.clauses import Clause
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Entity, Statement, retraction
from memory.models import Fact, Node


def belongings(said: Utterance, clause: Clause) -> Iterator[Statement]:
    if not clause.has("has", "stopped") or not said.is_asserted(clause) or clause.is_request:
        return
    kinds = [token for token in clause.of_facet("kind") if token not in said.cast.tokens and not token.has("counter")]
    if not kinds:
        return
    kind, label = kinds[0].concept, said.span(kinds[0])
    if clause.has("stopped", "not"):
        if any(fact.slot == "owns" and fact.value == kind for fact in said.known):
            yield retraction("owns", kind, label, label)
    elif clause.has("owns") and said.is_explicit(clause) and not clause.has("everything"):
        yield Statement(Fact.Kind.NOTE, "owns", kind, label, label, target=Entity(Node.Type.PRODUCT, name=label))
