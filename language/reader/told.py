"""Gives each thing told its owner, scope, duration and quote, by where the spans stand."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from language.reader.labels import Span
from language.reader.meaning import Person, Role, Told, Topic

_ROLES = frozenset(Role)
_SCOPED = ("size.", "budget.", "like.", "dislike.", "only.", "former.")
# A span may take in the word "size", which is no part of the value.
_SIZE_WORD = re.compile(r"^(?:size |(?:ไซ[สซ]์|เบอร์) ?)(?=\S)", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?;]+(?=\s|$)|\n")
# In Thai, a space is a pause.
_PAUSE = re.compile(r"[.!?;,]+(?=\s|$)|\n|(?<=[ก-๎]) +(?=[ก-๎])| [-–—] ")
_OF = re.compile(r"['\u2019]s |ของ")
_DETERMINER = re.compile(r"^(?:my|our|an?|the)$|['\u2019]s$", re.IGNORECASE)
_THEIRS_BEFORE, _THEIRS_AFTER = re.compile(r"\b(?:her|his|their) $", re.IGNORECASE), re.compile("(?:ของ)?(?:เขา|เค้า)")
_LONGEST_SIDE = 60
# The most characters between two values of one list, as in ", and " or " กับ ".
_LIST_GAP = 7
# How many spans either side of a value are looked at for its scope and duration.
_REACH = 12


def people_in(text: str, spans: tuple[Span, ...]) -> dict[Span, Person]:
    """Someone named twice is one person, in the closest role that they were given."""
    named = [span for span in spans if span.label in _ROLES]
    by_words: dict[str, Person] = {}
    for span in sorted(named, key=lambda span: span.label == Role.MENTIONED):
        by_words.setdefault(span.words(text).casefold(), Person(span.words(text), Role(span.label)))
    return {span: by_words[span.words(text).casefold()] for span in named}


def with_whole_people(text: str, spans: tuple[Span, ...]) -> tuple[Span, ...]:
    """Whose child or pet it is belongs to the words for it: "my friend's dog" is one, and "her baby" is not mine."""
    whole: list[Span] = []
    for span in spans:
        last = whole[-1] if whole else None
        if span.label not in _ROLES:
            whole.append(span)
        elif last and last.label in _ROLES and _is_one_person(last.words(text), text[last.end : span.start]):
            label = span.label if last.label == Role.MENTIONED else last.label
            whole[-1] = replace(last, end=span.end, label=label)
        else:
            before = _THEIRS_BEFORE.search(text, last.end if last else 0, span.start)
            after = _THEIRS_AFTER.match(text, span.end)
            is_free = after and all(other.start != span.end for other in spans)
            end = after.end() if after and is_free else span.end
            whole.append(replace(span, start=before.start() if before else span.start, end=end))
    return tuple(whole)


def _is_one_person(first: str, gap: str) -> bool:
    return bool(_OF.fullmatch(gap) or (gap == " " and _DETERMINER.search(first)))


def told_in(text: str, spans: tuple[Span, ...]) -> tuple[Told, ...]:
    people = people_in(text, spans)
    found: dict[tuple[str, str, Person | None, str], Told] = {}
    for sentence in _sentences(text, spans):
        for values in _lists(text, sentence):
            owner = _owner(text, values, sentence, list(people)) if values[0].is_about_another else None
            about = people[owner] if owner else Person("") if values[0].is_about_another else None
            for span in values:
                near = _around(span, sentence)
                told = Told(
                    topic=Topic(span.type.removesuffix(".")),
                    value=_SIZE_WORD.sub("", span.words(text)) if span.type == "size." else span.words(text),
                    quote=_quote(text, span, near),
                    about=about,
                    scope=_scope(text, values, span, near),
                    until=_until(text, values, near),
                    is_sure=span.is_sure,
                )
                found.setdefault((told.topic, told.value.casefold(), about, told.scope), told)
    return tuple(found.values())


def _sentences(text: str, spans: tuple[Span, ...]) -> list[list[Span]]:
    ends = [end.end() for end in _SENTENCE_END.finditer(text)]
    sentences: dict[int, list[Span]] = {}
    for span in spans:
        sentences.setdefault(bisect_right(ends, span.start), []).append(span)
    return list(sentences.values())


def _lists(text: str, sentence: list[Span]) -> Iterator[list[Span]]:
    """Values with one label that follow each other closely. They share an owner and a duration."""
    values: list[Span] = []
    for span in sentence:
        if values and (span.label != values[-1].label or span.start - values[-1].end > _LIST_GAP):
            yield values
            values = []
        if span.is_told:
            values.append(span)
    if values:
        yield values


def _around(span: Span, sentence: list[Span]) -> list[Span]:
    place = bisect_right(sentence, span.start, key=lambda each: each.start)
    return sentence[max(0, place - _REACH) : place + _REACH]


def _distance(text: str, one: Span, other: Span) -> tuple[int, int]:
    start, end = min(one.end, other.end), max(one.start, other.start)
    return len(_PAUSE.findall(text[max(0, start - 1) : end + 1])), end - start


def _owner(text: str, values: list[Span], sentence: list[Span], people: list[Span]) -> Span | None:
    """The person named last, unless the next one is waiting for a fact: "nuts make my son ill"."""
    place = bisect_right(people, values[0].start, key=lambda person: person.start)
    before = people[place - 1] if place else None
    after = people[place] if place < len(people) else None
    if not before or not after or after.start > sentence[-1].start:
        return before or after
    if before.start < sentence[0].start:
        return after
    following = next((span for span in _around(after, sentence) if span.start > after.start), None)
    is_waiting = after.label == Role.MENTIONED and not (following and following.is_about_another)
    pauses, _ = to_after = _distance(text, values[-1], after)
    return after if is_waiting and not pauses and to_after < _distance(text, before, values[0]) else before


def _scope(text: str, values: list[Span], value: Span, near: list[Span]) -> str:
    row = [span for span in near if span.label == "scope" or span.type in _SCOPED]
    scopes = [span for span in row if span.label == "scope"]
    if value.type not in _SCOPED or not scopes:
        return ""
    told = [span for span in row if span.is_told]
    # Scopes and values that alternate are pairs, whichever is written first: "shirts L, shoes 42".
    if len(scopes) == len(told) and all(
        one.is_told != other.is_told for one, other in zip(row[::2], row[1::2], strict=True)
    ):
        return scopes[told.index(value)].words(text)
    scope = min(scopes, key=lambda scope: _distance(text, value, scope))
    nearest = min(told, key=lambda span: _distance(text, span, scope))
    is_correction = "former." in (nearest.type, value.type)
    return scope.words(text) if nearest in values or is_correction else ""


def _until(text: str, values: list[Span], near: list[Span]) -> str:
    """A duration belongs to the nearest list alone, since an allergy that wrongly expires is dangerous."""
    told = [span for span in near if span.is_told]
    for until in (span for span in near if span.label == "until"):
        if min((_distance(text, span, until), span.start, span) for span in told)[-1] in values:
            return until.words(text)
    return ""


def _quote(text: str, value: Span, near: list[Span]) -> str:
    """The value's clause, short of any other value or product, so that forgetting one leaves the others."""
    others = [span for span in near if span != value and span.label not in (*_ROLES, "scope", "until")]
    start = max([0, *(span.end for span in others if span.end <= value.start)])
    next_start = min([len(text), *(span.start for span in others if span.start >= value.end)])
    if value.start - start > _LONGEST_SIDE:
        start = text.find(" ", value.start - _LONGEST_SIDE, value.start) + 1 or value.start - _LONGEST_SIDE
    # A space beside the value only sets it off.
    start = max([start, *(pause.end() for pause in _PAUSE.finditer(text, start, value.start))])
    pause = _PAUSE.search(text, value.end, next_start)
    # With no pause before the next value, the words between them introduce that one.
    end = pause.start() if pause else next_start if next_start == len(text) else value.end
    if end - value.end > _LONGEST_SIDE:
        end = max(value.end, text.rfind(" ", value.end, value.end + _LONGEST_SIDE))
    return (text[start : value.start].lstrip(" ,") + text[value.start : end]).strip()
