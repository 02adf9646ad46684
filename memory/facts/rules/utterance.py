from collections.abc import Sequence
from datetime import datetime
from functools import cached_property

from catalog.vocabulary import vocabulary
from language.lexicon import Token, glossary, scan
from language.lexicon.clauses import Clause, split
from language.lexicon.concepts import is_scale
from language.lexicon.window import any_has
from memory.facts.nodes import find_node
from memory.facts.rules.cast import Cast
from memory.facts.rules.lifetimes import expiry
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
        self.tokens = self._scan()
        self.clauses = split(self.tokens)
        self.cast = Cast(text, self.clauses, self.nodes, in_focus, serves=self.vocabulary.serves)

    def _scan(self) -> list[Token]:
        names = [node.name for node in self.nodes]
        tokens = scan(self.text, names=names)
        # While she corrects herself, a bare "dry" or "16" is a value of something that she has told before.
        in_mind = {fact.slot for fact in self.known} if any_has(tokens, "corrects", "now") else set()
        if any(slot in glossary().members for slot in in_mind):
            tokens = scan(self.text, names=names, in_mind=set(filter(is_scale, in_mind)))
        return self.vocabulary.mark(tokens, in_mind)

    def has(self, *cues: str) -> bool:
        return any_has(self.tokens, *cues)

    @property
    def has_request(self) -> bool:
        return any(clause.is_request for clause in self.clauses)

    def of_facet(self, *facets: str) -> list[Token]:
        return [token for token in self.tokens if token.facet in facets]

    def span(self, *tokens: Token) -> str:
        return self.text[min(token.start for token in tokens) : max(token.end for token in tokens)]

    def before(self, clause: Clause) -> list[Clause]:
        """Nearest first."""
        return self.clauses[: self.clauses.index(clause)][::-1]

    def previous(self, clause: Clause) -> Clause | None:
        place = self.clauses.index(clause)
        return self.clauses[place - 1] if place else None

    def following(self, clause: Clause) -> Clause | None:
        return next(iter(self.clauses[self.clauses.index(clause) + 1 :]), None)

    @property
    def latest_first(self) -> list[Fact]:
        return sorted(self.known, key=lambda fact: fact.last_said_at, reverse=True)

    def known_about(self, subject: Entity | None) -> list[Fact]:
        """Latest first."""
        node = find_node(self.nodes, subject) if subject else None
        if subject and not node:
            return []
        return [fact for fact in self.latest_first if fact.subject == node]

    def is_explicit(self, clause: Clause) -> bool:
        """Whether it says whom it is about."""
        return clause in self.cast.explicit

    def is_about_pet(self, clause: Clause) -> bool:
        subject = self.cast.subject[clause]
        return subject is not None and subject.type == Node.Type.PET

    def is_asserted(self, clause: Clause) -> bool:
        """Neither asked, nor supposed, nor named only to be forgotten."""
        if any(token.has("forget") and not token.concept for token in clause.tokens):
            return False
        return not clause.is_question and not self.is_supposed(clause)

    def is_supposed(self, clause: Clause) -> bool:
        return _supposes(clause) or self._follows_supposition(clause)

    def _follows_supposition(self, clause: Clause) -> bool:
        """The second half of "if I lost weight, I'd be an S"."""
        previous = self.previous(clause)
        if previous is None or not previous.has("supposing") or previous.has("stop") or previous.is_question:
            return False
        return not self.has("slip") and not clause.has("habit", "only")

    def is_one_off(self, clause: Clause) -> bool:
        return self.has("one-off") and not clause.has("habit") and self.expires_at is None

    @cached_property
    def expires_at(self) -> datetime | None:
        """When what this message wishes for runs out, if it names a stretch of time."""
        ends = [expiry(clause.tokens, self.said_at) for clause in self.clauses if not clause.is_question]
        return max(filter(None, ends), default=None)


def _supposes(clause: Clause) -> bool:
    if not clause.has("supposing") or clause.has("slip"):
        return False
    # An "if" that comes after the point supposes nothing: "I'm on an iPhone if that matters".
    first = next(token for token in clause.tokens if token.has("supposing", "pick") or token.size or token.concept)
    return any(token.has("supposing") and (token is first or not token.has("if")) for token in clause.tokens)
