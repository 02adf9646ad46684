from collections.abc import Sequence
from datetime import datetime
from functools import cached_property

from catalog.vocabulary import vocabulary
from language.lexicon import Token, glossary, scan
from language.lexicon.clauses import Clause, split
from language.lexicon.concepts import is_scale
from memory.facts.nodes import find_node
from memory.facts.rules.lifetimes import expiry
from memory.facts.rules.people import Cast
from memory.facts.statement import Entity
from memory.models import Fact, Node


class Utterance:
    """A message, cut up once for all the rules: its clauses, whom each is about, and what is known already."""

    def __init__(
        self, text: str, *, said_at: datetime, known: Sequence[Fact] = (), in_focus: Entity | None = None
    ) -> None:
        self.text, self.said_at, self.known = text, said_at, known
        self.nodes: list[Node] = list({fact.subject for fact in known if fact.subject})
        self.vocabulary = vocabulary()
        names = [node.name for node in self.nodes]
        tokens = scan(text, names=names)
        # While she corrects herself, a bare "dry" or "16" is a value of something that she has told before.
        in_mind = {fact.slot for fact in known} if any(token.has("corrects", "now") for token in tokens) else set()
        if any(slot in glossary().members for slot in in_mind):
            tokens = scan(text, names=names, in_mind=set(filter(is_scale, in_mind)))
        self.tokens = self.vocabulary.mark(tokens, in_mind)
        self.clauses = split(self.tokens)
        self.cast = Cast(text, self.clauses, self.nodes, in_focus, serves=self.vocabulary.serves)

    def has(self, *cues: str) -> bool:
        return any(token.has(*cues) for token in self.tokens)

    def of_facet(self, *facets: str) -> list[Token]:
        return [token for token in self.tokens if token.facet in facets]

    def span(self, *tokens: Token) -> str:
        return self.text[min(token.start for token in tokens) : max(token.end for token in tokens)]

    def before(self, clause: Clause) -> list[Clause]:
        """Nearest first."""
        return self.clauses[: self.clauses.index(clause)][::-1]

    def known_about(self, subject: Entity | None) -> list[Fact]:
        """Latest first."""
        node = find_node(self.nodes, subject) if subject else None
        facts = [fact for fact in self.known if fact.subject == node] if node or not subject else []
        return sorted(facts, key=lambda fact: fact.last_said_at, reverse=True)

    def is_asserted(self, clause: Clause) -> bool:
        """Neither asked nor supposed. "If I lost weight, I'd be an S" supposes in both clauses."""
        return (
            not clause.is_question
            and not self.is_supposed(clause)
            and not any(t.has("forget") and not t.concept for t in clause.tokens)
        )

    def is_supposed(self, clause: Clause) -> bool:
        lead = self.before(clause)[:1]
        carried = (
            bool(lead)
            and lead[0].has("supposing")
            and not self.has("slip")
            and not lead[0].has("stop")
            and not lead[0].is_question
        )
        # "I'm on an iPhone, if that matters" supposes nothing.
        first = next(
            (token for token in clause.tokens if token.has("supposing", "pick") or token.size or token.concept), None
        )
        supposes = any(token.has("supposing") and (token is first or not token.has("if")) for token in clause.tokens)
        return (supposes and not clause.has("slip")) or (carried and not clause.has("habit", "only"))

    def is_one_off(self, clause: Clause) -> bool:
        return self.has("one-off") and not clause.has("habit") and self.expires_at is None

    @cached_property
    def expires_at(self) -> datetime | None:
        """When what this message wishes for runs out, if it names a stretch of time."""
        ends = [expiry(clause.tokens, self.said_at) for clause in self.clauses if not clause.is_question]
        return max(filter(None, ends), default=None)
