"""What a text is about, named the same in every language: shop topics, the cues that make them up, and concepts."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from language import words
from language.lexicon import concepts_in, glossary
from language.lexicon.concepts import DATA, read_data

HOME = "thailand"
TOPICS_FILE = DATA / "topics.yaml"
TOPIC, CUE = "about:", "cue:"
TOKEN = re.compile("[a-z0-9]+|[เ-ไ]?[ก-ฮ][ะ-ฺ็-๎]*")

Spelling = tuple[str, ...]


def meanings_in(text: str) -> list[str]:
    """The text's topics, its main one first, then its cues and the things that it names."""
    cues, concepts = _cues_in(text), concepts_in(text)
    signs = cues | {f"={concept}" for concept in concepts}
    if any(glossary().facets[each] == "place" and not is_at_home(each) for each in concepts):
        signs.add("foreign-place")
    found = [topic for topic, alternatives in _topics().items() if any(needed <= signs for needed in alternatives)]
    things = [concept for concept in concepts if glossary().facets[concept] != "topic"]
    return [*(TOPIC + topic for topic in found), *(CUE + cue for cue in sorted(cues)), *things]


def related_to(topics: list[str]) -> list[str]:
    return _sharing_a_group("related", topics)


def families_of(topics: list[str]) -> list[str]:
    return _sharing_a_group("families", topics)


def is_about_delivery(meanings: list[str]) -> bool:
    return CUE + "send" in meanings or not set(meanings).isdisjoint(families_of([TOPIC + "delivery-area"]))


def is_at_home(place: str) -> bool:
    return HOME in glossary().lineage(place)


def topics_among(meanings: list[str]) -> list[str]:
    return [meaning for meaning in meanings if meaning.startswith(TOPIC)]


@cache
def version() -> str:
    """Changes with any language's data, and so tells which articles must be indexed again."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(DATA.rglob("*.*")))).hexdigest()[:16]


def _tokens(text: str) -> Spelling:
    """Latin words, and Thai letters each with its vowels: colloquial Thai defeats a dictionary's word breaks."""
    return tuple(TOKEN.findall(words.fold(text).replace("'", "")))


def _cues_in(text: str) -> set[str]:
    tokens, (spellings, longest) = _tokens(text), _spellings()
    cues: set[str] = set()
    start = 0
    while start < len(tokens):
        lengths = range(longest.get(tokens[start], 0), 0, -1)
        length = next((n for n in lengths if tokens[start : start + n] in spellings), 0)
        cues |= spellings.get(tokens[start : start + length], set())
        start += length or 1
    return cues - {"nothing"}


@cache
def _topics() -> dict[str, list[set[str]]]:
    return {topic: [set(cues.split()) for cues in ways] for topic, ways in read_data(TOPICS_FILE)["topics"].items()}


def _sharing_a_group(grouping: str, topics: list[str]) -> list[str]:
    return [topic for group in _groups(grouping) if not group.isdisjoint(topics) for topic in group]


@cache
def _groups(grouping: str) -> list[set[str]]:
    return [{TOPIC + topic for topic in group} for group in read_data(TOPICS_FILE)[grouping]]


@cache
def _spellings() -> tuple[dict[Spelling, set[str]], dict[str, int]]:
    """The cues of each spelling, and the length of the longest spelling that starts with each token."""
    spellings: dict[Spelling, set[str]] = defaultdict(set)
    for path in sorted(DATA.glob("*/policies.yaml")):
        for cue, listed in read_data(path).items():
            for phrase in listed.split(","):
                for spelling in _inflected(_tokens(phrase)):
                    spellings[spelling].add(cue)
    return dict(spellings), {spelling[0]: len(spelling) for spelling in sorted(spellings, key=len)}


def _inflected(spelling: Spelling) -> Iterator[Spelling]:
    # Endings are added to the cue, since stemming the text would make "customer" of "custom" and "cod" of "code".
    yield spelling
    for place in {0, len(spelling) - 1}:
        word = spelling[place]
        if word.isascii() and len(word) > 2:
            root, doubled = word.removesuffix("e"), word + word[-1]
            plural = word + "es" if word[-1] in "shx" else word[:-1] + "ies" if word[-1] == "y" else word + "s"
            for form in (plural, word + "s", root + "ed", root + "ing", doubled + "ed", doubled + "ing"):
                yield (*spelling[:place], form, *spelling[place + 1 :])
