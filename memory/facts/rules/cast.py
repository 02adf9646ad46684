"""Whom each clause is about, so that a brother's size stays the brother's."""

from collections.abc import Sequence
from dataclasses import replace

from language.lexicon import Token
from language.lexicon.clauses import VERBS, Clause
from language.lexicon.window import Window, windows
from memory.facts.nodes import entity_of
from memory.facts.rules.naming import given_name
from memory.facts.rules.ownership import is_possessive
from memory.facts.rules.people import SOMEONE, People, is_dependant
from memory.facts.statement import Entity
from memory.models import Node


class Cast:
    """`subject[clause]` is None for the shopper herself, and SOMEONE for a "she" who cannot be placed."""

    def __init__(
        self, text: str, clauses: Sequence[Clause], nodes: Sequence[Node], in_focus: Entity | None, *, serves: str
    ) -> None:
        self._people = People(text, clauses, nodes, in_focus, serves=serves)
        self.subject: dict[Clause, Entity | None] = {}
        # The clauses that say whom they are about.
        self.explicit: set[Clause] = set()
        self.recipient: Entity | None = None
        self.names: dict[Clause, list[Token]] = {}
        # In a baby shop, a bare "L now" is the baby's.
        carried = entity_of(nodes[0]) if serves and len(nodes) == 1 and is_dependant(nodes[0]) else None
        for clause in clauses:
            self.subject[clause] = carried
            last_mentioned = self._read(clause) if clause.words else None
            self._christen(clause)
            carried = last_mentioned if last_mentioned and clause.is_request else self.subject[clause]

    @property
    def mentioned(self) -> list[Entity]:
        return self._people.mentioned

    @property
    def tokens(self) -> set[Token]:
        """Words that stand for someone, and so are not things being asked for."""
        return self._people.tokens

    @property
    def for_herself(self) -> bool:
        return self._people.for_herself

    def _read(self, clause: Clause) -> Entity | None:
        """Settles the clause's subject, and returns the last other person or pet in it."""
        other, past_verb = None, False
        for here in windows(clause.tokens):
            token = here.token
            if token in self.tokens:
                continue
            if entity := self._people.meant_by(here, clause, has_subject=clause in self.explicit):
                other = self._people.mention(entity)
                if _receives(here, clause, past_verb=past_verb):
                    self.recipient = self.recipient or entity
                if here[1].has("reports"):
                    continue  # "My wife says XL": she is only the witness.
                if self._becomes_subject(entity, here, clause, past_verb=past_verb):
                    self._settle(clause, entity)
            elif token.has("self", "my") and not is_possessive(here):
                if clause not in self.explicit and not (past_verb and other):
                    self._settle(clause, None)
                self._people.for_herself |= token.has("myself")
            past_verb = (past_verb or token.has(*VERBS, "request")) and not token.has("reports")
        return other

    def _becomes_subject(self, entity: Entity, here: Window, clause: Clause, *, past_verb: bool) -> bool:
        if _lead(here).has("has") or (here.token.has("they") and here[1].has(*VERBS)):
            return True
        if _lead(here).has("be") and here[1].has("relative"):
            return True  # "It's my husband who is allergic."
        is_pet = entity.type == Node.Type.PET
        if clause in self.explicit:
            return is_pet and self.subject[clause] is None
        return is_pet or not past_verb or _lead(here).has("of")

    def _settle(self, clause: Clause, subject: Entity | None) -> None:
        self.subject[clause] = subject
        self.explicit.add(clause)

    def _christen(self, clause: Clause) -> None:
        """Gives the subject a name that the clause tells, in the clauses before it too."""
        if not (run := given_name(clause)):
            return
        self.names[clause] = run
        subject, name = self.subject[clause], self._people.take_as_name(run)
        if subject is None or subject is SOMEONE:
            return
        named = self._people.mention(replace(subject, name=name))
        for other, its_subject in self.subject.items():
            if other is clause or (its_subject == subject and not subject.name):
                self.subject[other] = named


def _lead(here: Window) -> Token:
    """The word before a noun phrase: the "for" of "for my brother"."""
    return here[-2] if here[-1].has("my", "title", "size-lead") else here[-1]


def _receives(here: Window, clause: Clause, *, past_verb: bool) -> bool:
    return _lead(here).has("for") or here[-2].has("request") or (past_verb and clause.is_request)
