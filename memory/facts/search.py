"""Which facts a question or a request to forget is about."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property

from language.lexicon import concepts_in, glossary, scan
from language.lexicon.concepts import BEINGS
from language.reader.meaning import Topic
from language.search_cues import any_of
from language.words import fold, terms
from memory.facts import values
from memory.facts.current import current_facts
from memory.facts.matching import FactMatcher
from memory.facts.nodes import find_node
from memory.facts.people import named_in, related_in
from memory.facts.topics import topic_of
from memory.models import Fact, Node, Shopper
from memory.redaction import redact

BY_VALUE, BY_TOPIC, BY_SCOPE, BY_QUOTE, BY_TASTE = 3, 2, 1, 1, 0.5

_TASTE = "preference, preferences, taste, tastes, favourite, favorite, like, likes, love, prefer, ชอบ, โปรด"
# What shoppers call each topic.
TOPIC_NAMES = {
    Topic.ALLERGY: "allergy, allergies, allergic, intolerance, intolerant, แพ้",
    Topic.AVOID: "diet, dietary, religion, faith, avoid, can't eat, ศาสนา, ไดเอท, งด, กินไม่ได้, ห้ามกิน",
    Topic.HEALTH: "health, medical, condition, diagnosis, disease, illness, medication, โรค, สุขภาพ, ป่วย, อาการ",
    Topic.SIZE: "size, sizes, measurement, measurements, waist, ไซส์, ไซซ์, ไซร์, เบอร์, ขนาด, สัดส่วน, เอว",
    Topic.BUDGET: "budget, limit, spend, spending, cap, price, งบ, ลิมิต, ราคา, วงเงิน, เพดาน",
    Topic.NAME: "name, names, named, called, nickname, ชื่อ",
    Topic.AGE: "age, how old, อายุ, ขวบ",
    Topic.TOWN: "address, live, living, city, province, town, home, location, ที่อยู่, จังหวัด, บ้าน, อยู่แถว, อยู่ไหน, คอนโด",
    Topic.JOB: "job, work, occupation, profession, employer, workplace, company, ทำงาน, อาชีพ, บริษัท",
    Topic.OWNS: "phone, device, model, own, มือถือ, โทรศัพท์, รุ่น",
    Topic.LIKE: _TASTE,
    Topic.ONLY: _TASTE,
    Topic.DISLIKE: f"{_TASTE}, dislike, dislikes, hate, เกลียด",
}
TASTE_TOPICS = (Topic.LIKE, Topic.ONLY, Topic.DISLIKE)
_PATTERNS = {topic: re.compile(any_of(fold(names).split(", "))) for topic, names in TOPIC_NAMES.items()}
# Words of a request that point at nothing in particular.
_VAGUE = """
    everything anything all details detail info information data things thing stuff told said know old pet pets ex late
    เรื่อง ข้อมูล ทุกอย่าง ทั้งหมด เกี่ยวกับ บอก เล่า เคย เก่า ตัว น้อง สัตว์เลี้ยง
"""
_ANYTHING = re.compile(any_of(_VAGUE.split()))
_PET = re.compile(any_of(["pet", "pets", "สัตว์เลี้ยง"]))


class Query:
    def __init__(self, words: str) -> None:
        self.words, self._folded = words, fold(words)
        self._terms = set(terms(_ANYTHING.sub(" ", self._folded)))
        self.concepts = set(concepts_in(words))
        self.topics = {topic for topic, pattern in _PATTERNS.items() if pattern.search(self._folded)}

    def relevance(self, fact: Fact) -> float:
        """How plainly the words point at the fact: by its value, its topic, or what it is for. 0 when they don't."""
        is_taste = topic_of(fact) in TASTE_TOPICS and topic_of(fact) in self.topics
        in_quote = len(self._terms.intersection(terms(fact.quote))) / (len(self._terms) or 1)
        named = BY_VALUE * self.names_value(fact) + BY_TOPIC * self.names_topic(fact)
        in_scope = bool(fact.scope and self._kind) and glossary().are_akin(fact.scope, self._kind)
        return (named or BY_QUOTE * in_quote) + BY_SCOPE * in_scope + BY_TASTE * is_taste

    def names_value(self, fact: Fact) -> bool:
        if fact.slot == "has" and fact.subject:
            return False  # "My cat" says whom it is about.
        if glossary().lineage(fact.value) & self.concepts:
            return True
        label = set(terms(fact.label))
        is_part = bool(label) and 2 * len(label & self.subject_terms) >= len(label)
        return is_part or FactMatcher([fact.label]).found_in(self.words)

    def names_topic(self, fact: Fact) -> bool:
        topic = topic_of(fact)
        if topic == Topic.SIZE and self._kind and fact.scope and not glossary().are_akin(fact.scope, self._kind):
            return False
        if topic in self.topics and topic not in TASTE_TOPICS:
            return True
        if Topic.ALLERGY in self.topics and fact.stance == Fact.Stance.AVOIDS:
            return True
        facet = glossary().facets.get(fact.value, "")
        names = [name for names in glossary().facet_names.values() for name in names.get(facet, ())]
        return facet != "kind" and FactMatcher(names).found_in(self.words)

    @property
    def is_vague(self) -> bool:
        return not (self._terms or self.topics or self.concepts or _PET.search(self._folded))

    def is_in_quote(self, fact: Fact) -> bool:
        return bool(self._terms) and self._terms <= set(terms(fact.quote))

    def asks_for_a_detail(self, people: Iterable[Node | None]) -> bool:
        """Whether the words say more than who is meant: "my son's school", unlike "everything about my son"."""
        return bool(self.topics) or self.says_more_than(people)

    def says_more_than(self, people: Iterable[Node | None]) -> bool:
        """Whether any words are left beside these people and the word "name"."""
        names = FactMatcher(node.name for node in people if node).spans_in(self.words)
        beings = [(each.start, each.end) for each in scan(self.words) if each.facet in (*BEINGS, "audience")]
        rest = _PATTERNS[Topic.NAME].sub(" ", fold(redact(self.words, [*names, *beings])))
        return bool(terms(_ANYTHING.sub(" ", rest)))

    def people(self, nodes: Collection[Node]) -> list[Node | None]:
        """Those whom the words name. None stands for someone of whom nothing is known."""
        if entity := named_in(self.words, nodes):
            return [find_node(nodes, entity)]
        if entity := related_in(self.words):
            return [node for node in nodes if find_node([node], entity)] or [None]
        return [node for node in nodes if node.type == Node.Type.PET] if _PET.search(self._folded) else []

    @cached_property
    def subject_terms(self) -> set[str]:
        """Without the names of topics, which say nothing of a value."""
        text = self._folded
        for topic in self.topics:
            text = _PATTERNS[topic].sub(" ", text)
        return set(terms(_ANYTHING.sub(" ", text)))

    @cached_property
    def _kind(self) -> str:
        return values.sized_as(values.kind_in(self.words))


def best_matches(query: Query, facts: Iterable[Fact], *, at_least: float) -> list[Fact]:
    """The facts that match best. The shopper's own win a tie."""
    scores = {fact: query.relevance(fact) for fact in facts}
    scores = {fact: int(2 * score) + (fact.subject is None) / 2 for fact, score in scores.items() if score >= at_least}
    best = max(scores.values(), default=0)
    return [fact for fact, score in scores.items() if score == best or (score >= 2 * BY_VALUE and not fact.subject)]


def search_facts(shopper: Shopper, words: str, *, limit: int) -> list[Fact]:
    if not (facts := current_facts(shopper)[::-1]):
        return []
    return sorted(facts, key=Query(words).relevance, reverse=True)[:limit]
