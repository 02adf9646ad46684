"""Whom a word stands for, when it is not the shopper: a relative, a pet, a name or a "she"."""

from collections.abc import Sequence
from dataclasses import replace

from language.lexicon import Token, glossary
from language.lexicon.clauses import VERBS, Clause
from language.lexicon.concepts import BEINGS
from language.lexicon.window import Window, windows
from language.words import fold
from memory.facts.nodes import entity_of, find_node
from memory.facts.rules import ownership
from memory.facts.rules.naming import name_after
from memory.facts.statement import Entity
from memory.models import Node

SOMEONE = Entity(Node.Type.PERSON)
HER_CHILD = Entity(Node.Type.PERSON, "offspring")
PARENTS = ("mother", "father")
ELDERS = (*PARENTS, "aunt", "uncle", "grandmother")


def species_of(concept: str) -> str:
    book = glossary()
    animals = [each for each in book.lineage(concept) if book.facets.get(each) == "animal"]
    return min(animals, key=lambda each: len(book.ancestors(each)), default="")


def is_dependant(node: Node) -> bool:
    return node.type == Node.Type.PET or "offspring" in glossary().lineage(node.relation)


class People:
    """Those whom one message speaks of. It is read from left to right, since a "she" is whoever came last."""

    def __init__(
        self, text: str, clauses: Sequence[Clause], nodes: Sequence[Node], in_focus: Entity | None, *, serves: str
    ) -> None:
        self._text, self._nodes, self._in_focus, self._serves = text, nodes, in_focus, serves
        self._are_several = _counts_several([token for clause in clauses for token in clause.tokens])
        self._speaks_as_elder = any(clause.has("elder-self") for clause in clauses)
        self.mentioned: list[Entity] = []
        self.tokens: set[Token] = set()
        self.for_herself = False

    def mention(self, entity: Entity) -> Entity:
        if entity is not SOMEONE:
            self._in_focus = entity
            self.mentioned.append(entity)
        return entity

    def take_as_name(self, run: Sequence[Token]) -> str:
        self.tokens.update(run)
        return self._text[run[0].start : run[-1].end] if run else ""

    def meant_by(self, here: Window, clause: Clause, *, has_subject: bool) -> Entity | None:
        token = here.token
        if token.has("known-name"):
            self.tokens.add(token)
            return entity_of(next((n for n in self._nodes if n.name and token.word.startswith(fold(n.name))), None))
        if ownership.is_kin_of_another(here, someone_in_focus=self._in_focus is not None):
            self.tokens.add(token)  # "My sister's baby" counts as the sister.
        elif entity := self._relative(here, clause) or self._pet(here, clause, has_subject=has_subject):
            self.tokens.add(token)
            return None if here[1].has("known-name") else replace(entity, name=self._name_beside(here))
        return self._newly_named(here, clause) or self._by_pronoun(here)

    def _relative(self, here: Window, clause: Clause) -> Entity | None:
        token = here.token
        if token.facet == "kin" and not self._is_herself(here, clause):
            return Entity(Node.Type.PERSON, token.concept)
        is_child = token.facet == "audience" and "kids" in glossary().lineage(token.concept)
        return HER_CHILD if is_child and ownership.is_claimed(here) else None

    def _is_herself(self, here: Window, clause: Clause) -> bool:
        """An older Thai speaker calls herself แม่ or ป้า."""
        token = here.token
        if not token.is_thai or token.concept not in ELDERS or _is_called_mine(here):
            return False
        if find_node(self._nodes, Entity(Node.Type.PERSON, token.concept)):
            return False
        if token.has("elder"):
            return True
        is_parent_in_baby_shop = self._serves == "kids" and token.concept in PARENTS
        return (self._speaks_as_elder or clause.has("myself") or is_parent_in_baby_shop) and not clause.is_request

    def _pet(self, here: Window, clause: Clause, *, has_subject: bool) -> Entity | None:
        if here.token.facet != "animal":
            return None
        if ownership.is_pet_of_kin(here) or (has_subject and clause.of_facet("kin")):
            return None  # "My sister's dog" counts as the sister.
        pet = Entity(Node.Type.PET, species_of(here.token.concept))
        # In a pet shop, the animal that she tells of is hers unless she says otherwise.
        is_presumed_hers = self._serves == "pet" and ownership.is_told_of(here, clause)
        if is_presumed_hers or ownership.is_claimed(here) or ownership.is_actor(here, clause):
            return pet
        if not self._in_focus and not clause.is_request and not clause.is_question:
            self._in_focus = pet  # A later "she" may be this one.
        return None

    def _name_beside(self, here: Window) -> str:
        """The name after a relation: "my cat Mochi", "แมวน้องส้ม"."""
        if here[1].has("title") and not here[1].has("self"):
            return self._name_after(here.moved(1))
        token = here.token
        owns_what_follows = not {"'", "\u2019"}.isdisjoint(self._text[token.start : token.end])
        return "" if token.is_thai or owns_what_follows else self._name_after(here)

    def _name_after(self, here: Window) -> str:
        return self.take_as_name(name_after(here, in_capitals=self._text.isupper()))

    def _newly_named(self, here: Window, clause: Clause) -> Entity | None:
        # In "มีแมวสองตัว น้องส้มแพ้ไก่", ส้ม is one of the cats.
        token, group = here.token, self.mentioned[0] if self.mentioned else SOMEONE
        if token.has("title") and not here[-1].has("named") and (name := self._name_after(here)):
            return replace(group if token.has("they") else SOMEONE, name=name)
        if self._is_bare_name(here, clause):
            return replace(group, name=self.take_as_name([token]))
        return None

    def _is_bare_name(self, here: Window, clause: Clause) -> bool:
        """As in "We have two dogs. Coco wears XL"."""
        token = here.token
        if token.cues or token.size or token.facet in ("kind", "colour", "topic"):
            return False
        if not here[1].has(*VERBS) or token is not clause.words[0]:
            return False
        if token.is_thai:
            return self._are_several
        is_personal = token.is_plain and clause.has("allergy", "wears", "pick")
        return token.capitalised and (self._are_several or is_personal)

    def _by_pronoun(self, here: Window) -> Entity | None:
        if not here.token.has("they") or here[1].has("known-name") or here[1].facet in BEINGS:
            return None
        if self._in_focus or here.token.has("plural-they"):
            return self._in_focus  # With nobody in focus, "they" are things.
        if self._serves == "kids" and not self._nodes:
            return HER_CHILD
        return entity_of(self._nodes[0]) if len(self._nodes) == 1 else SOMEONE


def _counts_several(tokens: Sequence[Token]) -> bool:
    """As in "two dogs" and ลูกสามคน."""
    return any(
        (here[offset].number or 0) > 1
        for here in windows(tokens)
        if here.token.facet in (*BEINGS, "audience")
        for offset in (-1, 1)
    )


def _is_called_mine(here: Window) -> bool:
    """As in แม่ผม."""
    return here[1].has("self", "my") and not here[1].has("alone") and here[1].start == here.token.end
