"""Ranks articles by their evidence, then judges whether the best one really answers the question."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from language.ranking import Scores, best_first, weigh
from memory.knowledge.coverage import covers
from memory.knowledge.evidence import SCALE, Evidence, gather
from memory.knowledge.index import Index
from memory.knowledge.models import Article
from memory.knowledge.question import Question

# Written by benchmarks/fit_knowledge.py.
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
CONFIDENT = 0.42
SAME_WORDING = 0.95
# So many leading articles are checked for covering the question. One that does not drops this far in rank.
CHECKED = 4
OFF_THE_POINT = 2.5
# A reference work names places and products in passing, so only a shop's FAQ is checked.
SHARE_ON_SHOP_TOPICS = 0.25


@dataclass(frozen=True)
class Match:
    article: Article
    place: int
    # How likely it is, from 0 to 1, that this article answers the question.
    score: float
    confident: bool
    evidence: dict[str, float]


def matches(question: Question, index: Index, *, limit: int) -> list[Match]:
    if not index.articles or not question.text:
        return []
    evidence = gather(question, index)
    weights = _weights()["with vectors" if "nearest entry" in evidence else "words only"]
    ranks = weigh(evidence, weights["rank"])
    # Staff who add a phrasing must be able to count on it.
    is_listed = evidence["spelling"] / SCALE >= SAME_WORDING
    is_off = _off_the_point(question, index, ranks) & ~is_listed
    ranks[is_off] -= OFF_THE_POINT
    judged = with_rivalry(evidence, ranks)
    chances = 1 / (1 + np.exp(-weigh(judged, weights["judge"]).clip(-30, 30)))
    chances[is_off] = chances[is_off].clip(max=CONFIDENT - 0.01)
    chances[is_listed] = chances[is_listed].clip(min=SAME_WORDING)
    best = best_first(ranks + 1000 * is_listed, limit)
    # An article is never shown as likelier than one that ranks above it.
    scores = np.minimum.accumulate(chances[best])
    return [
        Match(
            index.articles[place],
            int(place),
            float(score),
            bool(place == best[0] and score >= CONFIDENT),
            {name: float(values[place]) for name, values in evidence.items()},
        )
        for place, score in zip(best, scores, strict=True)
    ]


def _off_the_point(question: Question, index: Index, ranks: Scores) -> NDArray[np.bool_]:
    is_off = np.zeros(len(ranks), bool)
    if index.share_on_topics >= SHARE_ON_SHOP_TOPICS:
        for place in best_first(ranks, CHECKED):
            is_off[place] = not covers(question, index, int(place))
    return is_off


def with_rivalry(evidence: Evidence, ranks: Scores) -> Evidence:
    """Adds how far each article stands out. That says little among few rivals: a shop's only article always leads."""
    shares = np.exp(ranks - ranks.max())
    return evidence | {"lead": shares / shares.sum(), "few rivals": np.full_like(ranks, 1 / len(ranks))}


@cache
def _weights() -> dict[str, dict[str, dict[str, float]]]:
    return dict(json.loads(WEIGHTS_FILE.read_text()))
