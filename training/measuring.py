"""Scores readings against labels, and chooses the thresholds that score best."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from language.reader import Act, Meaning, Told, Topic, meaning_of
from language.reader.decoding import BAN, DOUBTFUL_BAN, SECOND_ACT, SURE_ACT, decode, decode_spans
from language.reader.labels import Labelled, marked
from language.reader.network import Network, Scores

_BANS = (Topic.ALLERGY, Topic.AVOID)
_SIDES = {**dict.fromkeys((*_BANS, Topic.DISLIKE), "against"), Topic.LIKE: "for", Topic.ONLY: "for"}
_TUNED = ("dislike.", "liking", "background", "size.", "budget.", "name.")
UNTUNED = {
    **dict.fromkeys((*_TUNED, "note.", "former."), 0.7),
    BAN: 0.7,
    DOUBTFUL_BAN: 0.3,
    SECOND_ACT: 0.6,
    SURE_ACT: 0.5,
}
# A false fact is worse than a missed one, unless that is an avoidance.
_WORTH = {"facts F1": 1, "precision": 1, "avoidances found": 0.25, "acts": 1}
# A smaller gain is one message's luck, and moves no threshold.
_LEAST_GAIN = 0.003


@dataclass(frozen=True)
class Scored:
    message: Labelled
    wanted: Meaning
    scores: Scores


def score_all(network: Network, messages: list[Labelled]) -> list[Scored]:
    return [
        Scored(
            each, meaning_of(each.text, dict.fromkeys(each.acts, 1), each.spans), network.score(each.text, each.context)
        )
        for each in messages
    ]


def tune(scored: list[Scored]) -> dict[str, float]:
    """One threshold at a time, each against the figure that it bears on."""
    thresholds = dict(UNTUNED)
    choices = {
        DOUBTFUL_BAN: (0.2,),  # Never higher: the held-out messages have too few bans to show what that would miss.
        **dict.fromkeys(_TUNED, (0.5, 0.6, 0.8)),
        SECOND_ACT: (0.5, 0.7, 0.8),
    }

    def merit(tried: Mapping[str, float]) -> float:
        found = figures(scored, tried)
        return sum(weight * found[name] for name, weight in _WORTH.items())

    best = merit(thresholds)
    for name, values in choices.items():
        gained, value = max((merit(thresholds | {name: value}), value) for value in values)
        if gained > best + _LEAST_GAIN:
            best, thresholds[name] = gained, value
    return thresholds


def figures(scored: list[Scored], thresholds: Mapping[str, float]) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for each in scored:
        counts.update(compare(each.wanted, decode(each.message.text, each.scores, thresholds)))

    def share(part: int, whole: int) -> float:
        return round(part / whole, 3) if whole else 0

    return {
        "facts F1": share(2 * counts["right"], counts["wanted"] + counts["taken"]),
        "precision": share(counts["right"], counts["taken"]),
        "avoidances found": share(counts["avoidances found"], counts["avoidances"]),
        "likes and dislikes confused": counts["confused"],
        "acts": share(counts["acts"], len(scored)),
        "acts and kinds": share(counts["kinds"], len(scored)),
        "unsure of the act": share(counts["unsure"], len(scored)),
    }


def misread(scored: list[Scored], thresholds: Mapping[str, float]) -> Iterable[str]:
    """Each message with a wrong act or fact: as labelled, and as read."""
    for each in scored:
        text = each.message.text
        read = decode(text, each.scores, thresholds)
        counts = compare(each.wanted, read)
        if not (counts["kinds"] and counts["right"] == counts["wanted"] == counts["taken"]):
            yield f"- {' '.join(each.message.acts)}\t{marked(text, each.message.spans)}\t{each.message.context}"
            yield f"+ {as_line(text, read, each.scores, thresholds)}"


def as_line(text: str, read: Meaning, scores: Scores, thresholds: Mapping[str, float]) -> str:
    return f"{' '.join([*read.acts, *sorted(read.kinds)])}\t{marked(text, decode_spans(text, scores, thresholds))}"


def compare(wanted: Meaning, read: Meaning) -> dict[str, int]:
    """A fact is right if its words, its side (for, against or neither) and whether it is the shopper's all are."""
    facts, spare = _facts(wanted), _facts(read)
    counts = Counter(wanted=len(facts), taken=len(spare), unsure=int(bool(read.guesses)))
    for fact in facts:
        alike = [each for each in _facts(read) if _overlap(each.value, fact.value)]
        same_owner = [each for each in alike if (each.about is None) == (fact.about is None)]
        right = [each for each in same_owner if each in spare and _SIDES.get(each.topic) == _SIDES.get(fact.topic)]
        if right:
            spare.remove(right[0])
            counts["right"] += 1
        else:
            sides = [{_SIDES.get(each.topic), _SIDES.get(fact.topic)} for each in alike]
            counts["confused"] += {"for", "against"} in sides
        if fact.topic in _BANS:
            counts["avoidances"] += 1
            counts["avoidances found"] += any(each.topic in _BANS for each in same_owner)
    counts["acts"] = int(_judged_acts(wanted) == _judged_acts(read))
    counts["kinds"] = int(counts["acts"] and wanted.kinds == read.kinds)
    return counts


def _facts(meaning: Meaning) -> list[Told]:
    return [told for told in meaning.told if told.topic not in (Topic.NOTE, Topic.FORMER)]


def _judged_acts(meaning: Meaning) -> set[Act]:
    """`tell` is judged by the facts."""
    return set(meaning.acts) - {Act.TELL, Act.CHAT}


def _overlap(one: str, other: str) -> bool:
    short, long = sorted((re.sub(r"[\s,]", "", text).casefold() for text in (one, other)), key=len)
    return bool(short) and short in long and len(long) <= len(short) + 25
