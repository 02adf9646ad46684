"""Whom a product is for, which shoppers often leave unsaid, and so whose facts choose it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from catalog.audience import shop_serves
from language.lexicon import concepts_in, glossary, scan
from language.reader.meaning import Person, Role
from language.words import fold
from memory.facts.nodes import OWNED, TELLING_APART, find_node
from memory.facts.people import SOME_PET, SOMEONE, entities_of, entity_of_person, related_in
from memory.facts.statement import Entity
from memory.models import Conversation, Fact, Node
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.state import Request, State

CHILDREN = {"offspring", "son", "daughter"}
HE_OR_SHE = {"he", "hes", "him", "his", "she", "shes", "her", "เขา", "เค้า", "น้อง"}
ONESELF = re.compile("me|myself|ourselves|(?:ตัว|ผม|เรา|ฉัน|หนู)?เอง|ผม|ฉัน|เรา", re.IGNORECASE)
ARTICLE = re.compile("(?:the|my|our|an?) |ห้อง|งาน", re.IGNORECASE)
LONGEST_SCANNED, MOST_PEOPLE = 500, 8
GIFTS = {"gift", "birthday"}
# The subject of a fact. None is the shopper.
Subject = Node | None


@dataclass(frozen=True)
class People:
    facts: Sequence[Fact]
    # Whose sizes and tastes choose the product, and whose avoidances rule one out.
    users: set[Subject]
    sharers: set[Subject]
    # Whether it is for someone else alone, and what they are to the shopper, as the glossary has it.
    is_gift: bool
    relation: str
    # "pet" or "kids", in a shop whose goods are mostly not for the shopper.
    shop_serves: str

    @classmethod
    def of(cls, request: Request, facts: Sequence[Fact], conversation: Conversation, state: State) -> Self:
        nodes, serves = list({fact.subject for fact in facts if fact.subject}), shop_serves()
        words = " ".join([*(item.name for item in request.items), request.purpose, *request.narrowed_by])
        concepts = {each for concept in concepts_in(words) for each in glossary().lineage(concept)}
        entities = entities_of(request.people, nodes, state.in_focus)
        meant = {person: _meant_by(entity, nodes, serves) for person, entity in entities.items()}
        recipients = [person for person in request.people if person.role is Role.RECIPIENT]
        others = {node for found in meant.values() for node in found}
        if any(entity == SOMEONE and person.words for person, entity in entities.items()):
            others |= set(nodes)
        others |= {node for node in nodes for entity in entities.values() if _may_be_one_child(node, entity)}
        # Someone known only as "she" could be anyone.
        others |= {node for node in nodes if not (node.relation or node.name)}
        if not recipients:
            users = set() if concepts & GIFTS and not serves else _usual_users(concepts, facts, nodes, serves)
            # "My son is allergic to eggs", and a little later, "what snacks do you have?"
            just_told = {fact.subject for fact in facts if fact.last_said_at >= conversation.started_at}
            just_told = {node for node in just_told if node and node.type != Node.Type.PET}
            return cls(facts, users, {None, *users, *others, *just_told}, bool(concepts & GIFTS), "", serves)
        named: set[Subject] = {node for person in recipients for node in meant[person]}
        relation = entities[recipients[0]].relation.rpartition(OWNED)[2] or next(
            (node.relation for node in meant[recipients[0]]), ""
        )
        # A pet's or a baby's needs are often told as the shopper's own.
        first = entities[recipients[0]]
        is_pet = _is_animal(relation) or first.type == Node.Type.PET
        if OWNED not in first.relation and (is_pet or (serves and relation in CHILDREN)):
            named.add(None)
        is_alone = all(person.role is not Role.COMPANION for person in request.people)
        unsure = {None, *nodes} if not (named or relation) else set()
        return cls(facts, named, {*named, *others, *unsure, *([] if is_alone else [None])}, True, relation, serves)

    @property
    def usual(self) -> list[Fact]:
        """The users' facts. What holds just for now goes first, and then the latest."""
        is_clear = len(self.users - {None}) <= 1
        theirs = [fact for fact in self.facts[::-1] if fact.subject in self.users and (is_clear or not fact.subject)]
        return sorted(theirs, key=lambda fact: fact.expires_at is None)

    @property
    def species(self) -> set[str]:
        if _is_animal(self.relation):
            return {glossary().species(self.relation)}
        kept = [node.relation for node in self.users if node] + [f.value for f in self.usual if f.slot == "has"]
        return {glossary().species(each) for each in kept if _is_animal(each)}

    @property
    def keeps_a_pet(self) -> bool:
        """What is bought for the home is within a pet's reach, whoever it is for."""
        pets = (fact for fact in self.facts if fact.subject and fact.subject.type == Node.Type.PET)
        return not self.is_gift and any(pets)

    @property
    def may_be_a_child(self) -> bool:
        relations = [self.relation, *(node.relation for node in self.users if node)]
        return self.shop_serves == "kids" or any(map(_is_child, relations))


def people_in(scene: Scene) -> tuple[Person, ...]:
    """Those read, and those that the reader may have missed: an allergy must not depend on "my son's" being marked."""
    tokens = scan(scene.turn.text[:LONGEST_SCANNED], typos=False) if any(fact.subject for fact in scene.facts) else []
    words = dict.fromkeys(token.word for token in tokens if token.facet == "kin" or token.word in HE_OR_SHE)
    missed = [word for word in words if not any(word in fold(person.words) for person in scene.meaning.people)]
    nodes = {fact.subject for fact in scene.facts if fact.subject}
    return (*(each for each in scene.meaning.people if _is_someone_else(each.words, nodes)), *map(Person, missed))


def _is_someone_else(words: str, nodes: set[Node]) -> bool:
    """The reader may take "for myself" or "for the gym" to name a recipient."""
    if ONESELF.fullmatch(words):
        return False
    # A name is often a thing too, but takes no article.
    is_a_thing = ARTICLE.match(words) and any(token.facet in ("kind", "need", "place") for token in scan(words))
    return not is_a_thing or bool(related_in(words) or find_node(nodes, entity_of_person(Person(words), nodes)))


def following(earlier: tuple[Person, ...], newer: tuple[Person, ...]) -> tuple[Person, ...]:
    """Merely mentioning someone does not change whom the product is for."""
    is_for_another = any(person.role is not Role.MENTIONED for person in newer)
    return newer if is_for_another else tuple(dict.fromkeys([*earlier, *newer]))[:MOST_PEOPLE]


def people_for(scene: Scene, request: Request | None = None) -> People:
    """With no request: those named in this message, or else those whom the last search was for."""
    if request is None:
        earlier = scene.state.request or Request()
        is_same = not any(item.name for item in scene.meaning.items)
        named = Request(scene.meaning.items, people=people_in(scene))
        request = replace(earlier, people=following(earlier.people, named.people)) if is_same else named
    return People.of(request, scene.facts, scene.conversation, scene.state)


def _meant_by(entity: Entity, nodes: list[Node], serves: str) -> list[Node]:
    """Everyone whom the words may mean: "my cat" is either of two."""
    if entity == SOME_PET:
        return _dependants(nodes, "pet")
    if node := find_node(nodes, entity):
        is_vague = node.relation and not entity.name
        kin = [each for each in nodes if glossary().are_akin(each.relation, entity.relation)]
        return (kin or [node]) if is_vague else [node]
    if entity.type == Node.Type.PET:
        return _unknown_pets(nodes)
    # To many an owner, "the kids" are the cats.
    return _dependants(nodes, serves) if entity.relation == "offspring" else []


def _may_be_one_child(node: Node, entity: Entity) -> bool:
    """The eldest may be Tom, or the son."""
    are_children = {node.relation, entity.relation} <= CHILDREN or (node.relation in CHILDREN and not entity.relation)
    return are_children and (node.name in TELLING_APART) != (entity.name in TELLING_APART)


def _usual_users(concepts: set[str], facts: Sequence[Fact], nodes: list[Node], serves: str) -> set[Subject]:
    if species := concepts.intersection(glossary().members["animal"]):
        return {None, *(node for node in nodes if glossary().species(node.relation) in species), *_unknown_pets(nodes)}
    if serves:
        return {None, *_dependants(nodes, serves)}
    if "kids" in concepts:
        return {*_dependants(nodes, "kids")}
    if concepts & {"clothing", "shoes"}:
        return {None}
    # Only the baby wears nappies, whatever else the shop sells.
    wearers = {fact.subject for fact in facts if fact.scope in concepts and fact.slot.startswith("size")}
    return {None, *wearers} if wearers <= {*_dependants(nodes, "kids"), *_dependants(nodes, "pet")} else {None}


def _dependants(nodes: list[Node], serves: str) -> list[Node]:
    """Someone known only by a name, or as "bub", may well be the pet or the baby."""
    unknown = [
        node for node in nodes if serves and node.relation not in glossary().facets and OWNED not in node.relation
    ]
    if serves == "pet":
        return [*unknown, *(node for node in nodes if node.type == Node.Type.PET)]
    return [*unknown, *(node for node in nodes if serves and node.relation in CHILDREN)]


def _unknown_pets(nodes: list[Node]) -> list[Node]:
    """One spoken of only as "she" may be the cat."""
    return [node for node in nodes if node.type == Node.Type.PET and not node.relation]


def _is_animal(concept: str) -> bool:
    return glossary().facets.get(concept) == "animal"


def _is_child(relation: str) -> bool:
    return not glossary().lineage(relation).isdisjoint({"offspring", "young-relative", "kids"})
