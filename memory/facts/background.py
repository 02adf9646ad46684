from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from memory.facts.nodes import find_node
from memory.facts.statement import Entity
from memory.models import Fact, Node


@dataclass(frozen=True)
class Background:
    """What a message takes for granted."""

    known: Sequence[Fact] = ()
    # Whom "she" means.
    in_focus: Entity | None = None
    # The names of the products on show.
    on_show: Sequence[str] = ()
    # The ids of the facts that the previous reply confirmed.
    just_saved: Collection[int] = ()

    @cached_property
    def nodes(self) -> set[Node]:
        return {fact.subject for fact in self.known if fact.subject}

    @property
    def last_confirmed(self) -> list[Fact]:
        return [fact for fact in self.known if fact.pk in self.just_saved]

    def known_about(self, subject: Entity | None) -> list[Fact]:
        node = find_node(self.nodes, subject) if subject else None
        return [] if subject and not node else [fact for fact in self.known if fact.subject == node]
