"""Makes a Meaning of the labels that a model gave a message, keeping only what the message supports."""

import re
from dataclasses import replace

from pydantic import BaseModel

from language.reader import Act, Item, Meaning, Told, Topic, meaning_of
from language.reader.labels import ACT_LABELS, SPAN_LABELS, Span
from language.words import fold

MOST_SPANS = 100
LONGEST_FACT = 200
STAND_ALONE: set[Act] = {Act.YES, Act.NO, Act.CHAT}
AVOIDANCES = (Topic.ALLERGY, Topic.AVOID)


class Labels(BaseModel):
    acts: list[str]
    # Each is "label:words".
    spans: list[str] = []
    shown: list[int] = []


def to_meaning(text: str, labels: Labels, *, reader: str, products_shown: int = 0) -> Meaning | None:
    """None if the labels are nonsense: no known act, or mostly words that are not in the message."""
    acts = [act if act in ACT_LABELS else act.partition(".")[0] for act in labels.acts]
    acts = [act for act in acts if act in ACT_LABELS]
    spans = _spans(text, labels.spans[:MOST_SPANS])
    if not acts or 2 * len(spans) < len(labels.spans[:MOST_SPANS]):
        return None
    # The model gives no confidence, and equal ones would lose its order.
    meaning = meaning_of(text, {act: 1 - place / 1000 for place, act in enumerate(acts)}, spans, reader=reader)
    return _pointing(meaning, tuple(place for place in dict.fromkeys(labels.shown) if 1 <= place <= products_shown))


def with_avoidances(meaning: Meaning, trained: Meaning) -> Meaning:
    """An allergy or a ban that only the trained reader found counts too."""
    noted = [told for told in meaning.told if told.topic in (*AVOIDANCES, Topic.FORMER)]
    # Asking to forget an allergy names it without stating it.
    covered = [fold(words) for words in (*(told.value for told in noted), *meaning.to_forget)]
    missed = [told for told in trained.told if told.topic in AVOIDANCES and not _is_among(told, covered)]
    if not missed:
        return meaning
    acts: dict[Act, float] = {act: confidence for act, confidence in meaning.acts.items() if act not in STAND_ALONE}
    return replace(
        meaning,
        acts={**acts, Act.TELL: acts.get(Act.TELL, min(meaning.acts.values()))},
        kinds=frozenset(kind for kind in meaning.kinds if kind.act is not Act.CHAT),
        told=(*meaning.told, *missed),
    )


def _is_among(told: Told, values: list[str]) -> bool:
    return any(value in fold(told.value) or fold(told.value) in value for value in values)


def _spans(text: str, marks: list[str]) -> list[Span]:
    spans: list[Span] = []
    for mark in marks:
        label, _, words = (part.strip() for part in mark.partition(":"))
        if label not in SPAN_LABELS or not words or ("." in label and len(words) > LONGEST_FACT):
            continue
        free = [(start, end) for start, end in _places(words, text) if all(_is_apart(s, start, end) for s in spans)]
        following = [place for place in free if not spans or place[0] >= spans[-1].end]
        if free:
            spans.append(Span(*(following or free)[0], label))
    return spans


def _places(words: str, text: str) -> list[tuple[int, int]]:
    """Whole words and numbers, so that size L is not found in "Linen" or "XL", nor 4 in 42."""
    pattern = r"\s+".join(map(re.escape, words.split()))
    for edge in ("[A-Za-z]", r"\d"):
        pattern = f"(?<!{edge}){pattern}" if re.match(edge, words[0]) else pattern
        pattern = f"{pattern}(?!{edge})" if re.match(edge, words[-1]) else pattern
    found = list(re.finditer(pattern, text)) or list(re.finditer(pattern, text, re.IGNORECASE))
    return [match.span() for match in found]


def _is_apart(span: Span, start: int, end: int) -> bool:
    return span.end <= start or end <= span.start


def _pointing(meaning: Meaning, positions: tuple[int, ...]) -> Meaning:
    """The model sees the products on show, so it knows which "the warmer one" is."""
    if not positions or len(meaning.items) > 1 or not meaning.acts.keys() & {Act.DETAIL, Act.ADD}:
        return meaning
    item = meaning.items[0] if meaning.items else Item()
    return replace(meaning, items=(replace(item, name="", positions=positions, is_all=False),))
