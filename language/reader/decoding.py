"""Decides, from the network's probabilities, which acts and spans a message has."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from language.reader.assembly import meaning_of
from language.reader.labels import ACT_LABELS, SPAN_TYPES, Span
from language.reader.meaning import Act, Kind, Meaning
from language.reader.network import OUTSIDE, Scores

# Types that are acted on alike. Doubt between two of them is no doubt that the span is there.
BAN = "ban"
_ALIKE = {
    BAN: ("allergy.", "avoid."),
    "liking": ("like.", "only."),
    "background": ("age.", "town.", "job.", "owns.", "health.", "trait."),
    "someone": ("person", "recipient", "companion"),
}
FAMILY_OF = {name: name for name in SPAN_TYPES} | {name: family for family in _ALIKE for name in _ALIKE[family]}
FAMILIES = tuple(dict.fromkeys(FAMILY_OF.values()))
_MEMBERS = np.array([[FAMILY_OF.get(name) == family for name in ("", *SPAN_TYPES)] for family in FAMILIES], np.float32)
_BAN = FAMILIES.index(BAN)
# "My tools are 12 V" may be a liking, a size or a thing owned. Each of them picks the option that suits.
_SUITING = ("liking", "size.", "background")
# For a span's likeliest family, those whose probability also says that it is there.
_BACKING = {
    **dict.fromkeys(_SUITING, _SUITING),
    # Whether it is a ban or a dislike, it is not wanted.
    "dislike.": ("dislike.", BAN),
    # Whether or not it is for a parcel, it is a name.
    "name.": ("name.", "addressee"),
}
_ACT_OF_KIND = np.array([ACT_LABELS.index(kind.act) for kind in Kind])

# The names of the thresholds that are not a family's.
DOUBTFUL_BAN, SECOND_ACT, SURE_ACT = "doubtful ban", "second act", "sure act"
EVEN = 0.5
# A missed injury costs more than a needless word from staff.
DANGER = 0.25
PRICE_DIGITS = 6
LEAST_GUESS, MOST_GUESSES = 0.08, 3
# Of each of these, only the likeliest counts.
_RIVALS = (
    (Kind.REMOVE, Kind.SET_QUANTITY, Kind.SWAP, Kind.CLEAR),
    (Kind.CHEAPER, Kind.DEARER),
    (Kind.BIGGER, Kind.SMALLER),
    (Kind.CASH_ON_DELIVERY, Kind.TRANSFER),
    (Kind.CANCEL, Kind.CHANGE),
    (Kind.IN_THAI, Kind.IN_ENGLISH),
)


def decode(text: str, scores: Scores, thresholds: Mapping[str, float]) -> Meaning:
    likelihoods = dict(zip(ACT_LABELS, _whole_message(scores), strict=True))
    spans = decode_spans(text, scores, thresholds)
    if likelihoods[Act.TELL] < EVEN:
        # In a message that seems to tell nothing, half such spans are wrong. A ban is worth that risk.
        spans = tuple(span for span in spans if not span.is_told or FAMILY_OF[span.type] == BAN)
    ranked = sorted(Act, key=likelihoods.__getitem__, reverse=True)
    acts = {ranked[0], *(act for act in ranked if likelihoods[act] >= thresholds[SECOND_ACT])}
    dangers = {kind for kind in (Kind.HAZARD, Kind.HARM) if likelihoods[kind] >= DANGER}
    guesses: tuple[Act, ...] = ()
    if likelihoods[ranked[0]] < thresholds[SURE_ACT]:
        if dangers or any(span.is_told for span in spans):
            acts = {Act.COMPLAIN if dangers else Act.TELL}
        else:
            guesses = (ranked[0], *(act for act in ranked[1:MOST_GUESSES] if likelihoods[act] >= LEAST_GUESS))
    if acts <= {Act.SEARCH, Act.REFINE}:
        spans = tuple(_as_price(span, text) for span in spans)
    labels = (*acts, *_kinds(acts, likelihoods), *dangers)
    return meaning_of(text, {label: likelihoods[label] for label in labels}, spans, guesses=guesses)


def _as_price(span: Span, text: str) -> Span:
    """A search has no phone or order in it. An odd amount such as 1163 only looks like one."""
    is_amount = span.type in ("phone", "order") and span.words(text).isdigit() and span.end - span.start <= PRICE_DIGITS
    return replace(span, label="price") if is_amount else span


def _kinds(acts: set[Act], likelihoods: Mapping[str, float]) -> set[Kind]:
    kinds = {kind for kind in Kind if kind.act in acts and likelihoods[kind] >= EVEN * likelihoods[kind.act]}
    for rivals in _RIVALS:
        kinds.difference_update(sorted(kinds.intersection(rivals), key=likelihoods.__getitem__)[:-1])
    return kinds


def _whole_message(scores: Scores) -> list[float]:
    """Each label's probability in the passage where it is highest."""
    acts, kinds = scores.acts[:, : len(Act)], scores.acts[:, len(Act) :]
    return [*acts.max(axis=0).tolist(), *(kinds * acts[:, _ACT_OF_KIND]).max(axis=0).tolist()]


def decode_spans(text: str, scores: Scores, thresholds: Mapping[str, float]) -> tuple[Span, ...]:
    spans = []
    for first, end in _runs(scores, thresholds):
        label, is_sure = _label(scores, first, end, thresholds)
        start = scores.words[first].start
        words = text[start : scores.words[end - 1].end].rstrip(" ,")
        if label and any(map(str.isalnum, words)):
            spans.append(Span(start, start + len(words), label, is_sure))
    return tuple(spans)


def _runs(scores: Scores, thresholds: Mapping[str, float]) -> Iterator[tuple[int, int]]:
    """The first word of each possible span, and the word after its last."""
    is_inside = scores.types[:, OUTSIDE] < EVEN
    may_be_ban = scores.types @ _MEMBERS[_BAN] >= thresholds[DOUBTFUL_BAN]
    for first, end in _stretches((is_inside | may_be_ban).tolist(), _begins(scores)):
        # Doubtful words make a span by themselves, but do not lengthen one that is clear.
        clear = np.flatnonzero(is_inside[first:end]).tolist() or [0, end - first - 1]
        yield first + clear[0], first + clear[-1] + 1


def _begins(scores: Scores) -> list[bool]:
    """A word goes on with the span before it only as far as they are of one family: "[wireless] [headphones]"."""
    families = scores.types @ _MEMBERS.T
    families /= families.sum(axis=1, keepdims=True).clip(min=1e-9)
    alike = (families * np.roll(families, 1, axis=0)).sum(axis=1)
    return list((scores.begins >= (1 - scores.begins) * alike).tolist())


def _stretches(is_inside: list[bool], begins: list[bool]) -> Iterator[tuple[int, int]]:
    first = None
    for place, (inside, begin) in enumerate([*zip(is_inside, begins, strict=True), (False, False)]):
        if first is not None and (begin or not inside):
            yield first, place
            first = None
        if inside and first is None:
            first = place


def _label(scores: Scores, first: int, end: int, thresholds: Mapping[str, float]) -> tuple[str, bool]:
    """The label of these words, or "" when in doubt, and whether it is sure."""
    types = scores.types[first:end].mean(axis=0)
    families = _MEMBERS @ types
    best = int(families.argmax())
    backing = [FAMILIES.index(family) for family in _BACKING.get(FAMILIES[best], [FAMILIES[best]])]
    by_word = scores.types[first:end] @ _MEMBERS[backing].sum(axis=0)
    # Doubt about where a span ends is no doubt that it is there. A ban's extent matters, so that is asked about.
    confidence = by_word.mean() if best == _BAN else by_word.max()
    is_sure = bool(confidence >= thresholds.get(FAMILIES[best], 0))
    if best != _BAN and families[_BAN] >= thresholds[DOUBTFUL_BAN]:
        best, is_sure = _BAN, False
    if not is_sure and (best != _BAN or families[_BAN] < thresholds[DOUBTFUL_BAN]):
        return "", False
    name = SPAN_TYPES[int((types * _MEMBERS[best]).argmax()) - 1]
    if name.endswith("."):
        name += "them" if scores.about_another[first:end].mean() >= EVEN else "me"
    return name, is_sure
