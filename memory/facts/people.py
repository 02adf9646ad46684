"""Who is meant by "my brother", "น้องส้ม" or "she"."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from catalog.audience import shop_serves
from language.lexicon import Token, concepts_in, glossary, scan
from language.reader.meaning import Meaning, Person, Role, Topic
from language.words import is_thai
from memory.facts.matching import FactMatcher
from memory.facts.nodes import BIRTH_ORDER, OWNED, TELLING_APART, entity_of
from memory.facts.statement import Entity
from memory.facts.values import plain
from memory.models import Node

# Someone of whom only a pronoun is known.
SOMEONE = Entity(Node.Type.PERSON)
SOME_PET = Entity(Node.Type.PET)
LITTLE_ONE = Entity(Node.Type.PERSON, "offspring")
PRONOUNS = frozenset(
    {"", "he", "she", "him", "her", "his", "hers", "they", "them", "their", "it", "its", "someone"}
    | {"เขา", "เค้า", "แก", "นาง", "น้อง", "ท่าน", "ฮี", "ชี", "เธอ", "มัน", "พวกเขา", "น้องเขา", "น้องเค้า"}
)
CONTRACTION = re.compile(r"['\u2019](?:s|d|ll|re|ve)$|(?<=he)s$", re.IGNORECASE)
POSSESSIVE = re.compile(r"^(?:my|our|the|an?) +| *(?:ของ)?(?:ผม|ฉัน|เรา|หนู)$", re.IGNORECASE)
SOMEONE_ELSES = re.compile(r"^(?:her|his|their) |.(?:ของ)?(?:เขา|เค้า)$", re.IGNORECASE)
TITLE = re.compile("^(?:พี่|น้อง|คุณ|เจ้า|ยัย|ไอ้) *")
LONGEST_RELATION = 60
MEDICS = {"doctor", "nurse", "dentist", "pharmacist", "vet"}
BANS = (Topic.ALLERGY, Topic.AVOID)


def people_of(meaning: Meaning, nodes: Collection[Node], in_focus: Entity | None = None) -> dict[Person, Entity]:
    """Everyone that a message mentions, in order. A pronoun is whoever came last."""
    found: dict[Person, Entity] = {}
    told_of = [told.about for told in meaning.told if told.about]
    group, tells_a_ban = None, any(told.topic in BANS for told in meaning.told)
    for person in dict.fromkeys([*meaning.people, *told_of]):
        if not person.words and in_focus is None:
            continue  # With nobody named and nobody in focus, it can only be the shopper.
        # In "the vet says it's fish", the allergy is not the vet's.
        meant = Person("") if is_medic(person) and tells_a_ban else person
        entity = _as_owned(entity_of_person(meant, nodes, in_focus), person, found)
        if group and entity.name and not entity.relation:
            entity = replace(group, name=entity.name)  # "We have two dogs. Coco wears XL."
        elif person not in told_of and is_dependant(entity):
            group = entity
        found[person] = in_focus = _with_name_told(entity, person, meaning)
    children = [person for person in found if found[person].relation == "offspring" and person in told_of]
    if len(children) > 1 and not any(map(is_dependant, nodes)):
        # "My toddler wears XL, and my newborn NB."
        for child in (each for each in children if not found[each].name):
            found[child] = replace(LITTLE_ONE, name=next((n for n in TELLING_APART if n in plain(child.words)), ""))
    return found


def entities_of(people: Iterable[Person], nodes: Collection[Node], in_focus: Entity | None) -> dict[Person, Entity]:
    found: dict[Person, Entity] = {}
    for person in people:
        found[person] = _as_owned(entity_of_person(person, nodes, in_focus), person, found)
    return found


def entity_of_person(person: Person, nodes: Collection[Node], in_focus: Entity | None = None) -> Entity:
    words = CONTRACTION.sub("", person.words.strip())
    if is_pronoun(words):
        if in_focus is None and plain(words) == "น้อง":
            in_focus = entity_of(_sibling_or_dependant(nodes))
        return in_focus or (entity_of(*nodes) if len(nodes) == 1 else None) or _whom_the_shop_serves(nodes)
    related = related_in(words)
    in_use = [*BIRTH_ORDER, *(node.name for node in nodes if node.name in TELLING_APART)]
    order = next((each for each in in_use if each in plain(words)), "")
    if order and (related is None or (related.relation == "offspring" and not related.name)):
        related = replace(LITTLE_ONE, name=order)
    return named_in(words, nodes) or related or _stranger(words)


def is_pronoun(words: str) -> bool:
    return plain(CONTRACTION.sub("", words.strip())) in PRONOUNS


def is_medic(person: Person) -> bool:
    is_bystander = person.role is Role.MENTIONED and not related_in(person.words)
    return is_bystander and not MEDICS.isdisjoint(concepts_in(person.words))


def named_in(words: str, nodes: Iterable[Node]) -> Entity | None:
    """Someone already known, if the words hold their name."""
    names = {node: TITLE.sub("", node.name) or node.name for node in nodes if node.name not in ("", *TELLING_APART)}
    named = [node for node, name in names.items() if FactMatcher([name]).found_in(words)]
    return entity_of(max(named, key=lambda node: len(names[node]), default=None))


def related_in(words: str) -> Entity | None:
    """The relative or pet that the words name, if any."""
    beings = [token for token in scan(words, typos=False) if _relation(token)]
    if not beings:
        return None
    # The owner comes first in "my sister's cat", and last in แมวพี่สาว.
    owner, head = (beings[-1], beings[0]) if is_thai(beings[0].word) else (beings[0], beings[-1])
    name = _name_after(words, beings[-1])
    if head.facet == "animal" and owner.facet != "kin":
        return Entity(Node.Type.PET, _relation(head), name)
    if owner.facet == "animal":
        return Entity(Node.Type.PET, _relation(owner), name)  # ลูกแมวส้ม, or "my cat baby".
    if owner.facet == "kin" and not glossary().are_akin(_relation(owner), _relation(head)):
        return Entity(Node.Type.PERSON, f"{_relation(owner)}{OWNED}{_relation(head)}", name)
    return Entity(Node.Type.PERSON, _relation(head), name)


def is_dependant(someone: Entity | Node) -> bool:
    return someone.type == Node.Type.PET or "offspring" in glossary().lineage(someone.relation)


def _as_owned(entity: Entity, person: Person, earlier: dict[Person, Entity]) -> Entity:
    """After "my sister", "her baby" is not the shopper's. A partner's child or a child's pet lives in the same home."""
    owner = next(reversed(earlier.values()), SOMEONE)
    is_apart = glossary().facets.get(owner.relation) == "kin"
    is_apart = is_apart and glossary().lineage(owner.relation).isdisjoint({"partner", "offspring"})
    if is_apart and is_dependant(entity) and entity.relation and SOMEONE_ELSES.search(person.words):
        return Entity(Node.Type.PERSON, f"{owner.relation}{OWNED}{entity.relation}", entity.name)
    return entity


def _whom_the_shop_serves(nodes: Collection[Node]) -> Entity:
    """In a pet shop or a baby shop, a "she" who comes out of nowhere is the pet or the baby."""
    if not (serves := shop_serves()):
        return SOMEONE
    dependants = [node for node in nodes if is_dependant(node) and (node.type == Node.Type.PET) == (serves == "pet")]
    only_one = entity_of(dependants[0]) if len(dependants) == 1 else None
    return only_one or (SOME_PET if serves == "pet" else LITTLE_ONE)


def _relation(token: Token) -> str:
    if token.facet == "audience":
        return "offspring" if "kids" in glossary().lineage(token.concept) else ""
    return {"kin": token.concept, "animal": glossary().species(token.concept)}.get(token.facet, "")


def _name_after(words: str, relation: Token) -> str:
    """As in "my cat Mochi" and แมวน้องส้ม."""
    rest = words[relation.end :].strip()
    return TITLE.sub("", rest) if TITLE.match(rest) or rest.istitle() else ""


def _stranger(words: str) -> Entity:
    """A name, or a relation that the glossary lacks: "my trainer"."""
    bare = POSSESSIVE.sub("", words)
    if bare and bare != words and not TITLE.match(words):
        return Entity(Node.Type.PERSON, plain(bare)[:LONGEST_RELATION])
    return Entity(Node.Type.PERSON, name=TITLE.sub("", words) or words)


def _sibling_or_dependant(nodes: Collection[Node]) -> Node | None:
    """น้อง is a younger brother or sister, and also any child or pet."""
    young = [node for node in nodes if is_dependant(node) or node.relation.startswith("younger")]
    return young[0] if len(young) == 1 else None


def _with_name_told(entity: Entity, person: Person, meaning: Meaning) -> Entity:
    """A name tells one cat from another, unless it only corrects the name of the same one."""
    told = [each for each in meaning.told if each.about == person]
    names = [each.value for each in told if each.topic == Topic.NAME]
    is_named = entity.name not in ("", *TELLING_APART)
    if len(names) != 1 or is_named or any(each.topic == Topic.FORMER for each in told):
        return entity
    return replace(entity, name=names[0])
