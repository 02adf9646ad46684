"""Finds the lines of a product's listing that answer a question, in either language."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from catalog.listings import lines_of
from catalog.models import Product
from language.embeddings import EmbeddingUnavailable, embed
from language.lexicon import glossary, scan
from language.lexicon.concepts import DATA, languages, read_data
from language.search_cues import any_of
from language.words import fold, is_thai, stem

MOST_LINES, MOST_QUOTED, LONGEST_QUESTION = 40, 2, 300
ROLES = {"asked": ("names", "asks"), "stated": ("names", "says"), "units": ("units",)}
# Any part of a product has these, so "how long is the cord?" is not answered by its size.
GENERAL = {"size", "length", "duration", "material", "quantity"}
# What counts for a line: the topic asked, a word of the point asked, another word of the question, and its cosine.
TOPIC, GENERAL_TOPIC, POINT_WORD, OTHER_WORD, MEANING = 1.0, 0.55, 0.6, 0.25, 1.0
SURE, CLOSE_TO_BEST = 0.8, 0.25
# The cosine from which a line that is not sure may still help.
NEAR = 0.45


@dataclass(frozen=True)
class Excerpt:
    lines: list[str] = field(default_factory=list)
    # If not, the lines are only the nearest.
    is_sure: bool = False
    # The question is about one of the usual topics of a specification.
    is_on_topic: bool = False


def search_listing(product: Product, question: str, point: str = "", options: str = "") -> Excerpt:
    """`point` is the part of the question that says what is asked, if that is known."""
    question = question[-LONGEST_QUESTION:]
    topics = topics_asked(question, point)
    own = _words(product.category) | {word for word in _words(product.title) if f"is:{word}" in product.traits}
    point_words = _words(point) - own
    other_words = _words(question) - own - point_words
    is_of_a_part = bool(_words(_topic_phrases("asked").pattern.sub(" ", fold(point or question))) - own)
    lines = [*lines_of(product)[:MOST_LINES], *filter(None, [options]), product.title]
    scores = []
    cosines = _cosines(f"{question} {point}".strip(), lines)
    for line, cosine in zip(lines, cosines, strict=True):
        shared = topics & _topics(line, "stated")
        score = (GENERAL_TOPIC if is_of_a_part and shared <= GENERAL else TOPIC) * bool(shared)
        if in_line := _found(point_words, line):
            score += POINT_WORD * (1 + in_line / len(point_words)) / 2 + OTHER_WORD * (in_line > 1)
        score += OTHER_WORD * bool(_found(point_words & glossary().facets.keys(), line))
        score += OTHER_WORD * min(_found(other_words, line), 3)
        # A title shares words with most questions, and is on the card anyway.
        scores.append((score + MEANING * cosine) * (1 if line is not product.title else 0.7))
    ranked = sorted(zip(scores, lines, strict=True), reverse=True)
    best = ranked[0][0]
    if best < SURE:
        near = [line for cosine, line in sorted(zip(cosines, lines[:-1], strict=False))[-1:] if cosine >= NEAR]
        return Excerpt(near, is_on_topic=bool(topics))
    close = [line for score, line in ranked[:MOST_QUOTED] if score >= max(best - CLOSE_TO_BEST, SURE)]
    return Excerpt(close, is_sure=True, is_on_topic=bool(topics))


def topics_asked(question: str, point: str = "") -> set[str]:
    """The narrowest. The point may have been cut from a longer phrase of the question."""
    in_point, in_question = _topics(point, "asked"), _topics(question, "asked")
    topics = (in_point & in_question) - GENERAL or in_question - GENERAL
    return topics or in_point or in_question


def mentions(text: str, name: str) -> bool:
    words = _words(name)
    return bool(words) and _found(words, text) == len(words)


def _words(text: str) -> set[str]:
    """Concepts, so that they match across languages, and the stems of other words that tell something."""
    tokens = [token for token in scan(text) if token.concept or token.size or not token.cues or token.has("code")]
    return {token.concept or token.size or stem(token.word) for token in tokens if len(token.word) > 1}


def _found(words: set[str], line: str) -> int:
    """Thai is not always cut at the same places, so a Thai word is also looked for as it stands."""
    has = {each for word in _words(line) for each in (*glossary().contents(word), word)}
    folded = fold(line)
    return sum(word in has or (is_thai(word) and len(word) > 2 and word in folded) for word in words)


def _topics(text: str, role: str) -> set[str]:
    """The longest phrase counts, so the load that a ladder holds, รับน้ำหนัก, is not its weight, น้ำหนัก."""
    folded, phrases = fold(text), _topic_phrases(role)
    named = {topic for phrase in phrases.pattern.findall(folded) for topic in phrases.topics[phrase]}
    if role == "asked" or "load" in named:
        return named
    units = _topic_phrases("units")
    return named | {topic for unit in units.pattern.findall(folded) for topic in units.topics[unit]}


class Phrases(NamedTuple):
    pattern: re.Pattern[str]
    topics: dict[str, set[str]]


@cache
def _topic_phrases(role: str) -> Phrases:
    topics = defaultdict(set)
    for language in languages():
        for topic, entry in read_data(DATA / language / "specifications.yaml").items():
            phrases = ",".join(entry.get(key, "") for key in ROLES[role]).split(",")
            for phrase in filter(None, map(str.strip, phrases)):
                topics[fold(phrase)].add(topic)
    return Phrases(re.compile(rf"\d\s?({any_of(topics)})" if role == "units" else any_of(topics)), topics)


def _cosines(question: str, lines: list[str]) -> list[float]:
    try:
        asked, *vectors = embed([question, *lines], urgent=True)
    except EmbeddingUnavailable:
        return [0.3] * len(lines)  # About what a line on the right topic gets, so that words decide.
    return [float(asked @ vector) for vector in vectors]
