from dataclasses import dataclass

import numpy as np

from language.ranking import best_first
from memory.knowledge.index import Index
from memory.knowledge.models import Article, Entry
from memory.knowledge.question import Question


@dataclass(frozen=True)
class Match:
    article: Article
    score: float
    confident: bool
    passages: list[str]


def matches(question: Question, index: Index, *, limit: int) -> list[Match]:
    by_entry = 0.02 * index.terms.bm25(question.terms)
    if question.vector is not None and index.vectors.size:
        by_entry += index.vectors @ question.vector
    scores = np.zeros(len(index.articles), np.float32)
    np.maximum.at(scores, index.owners, by_entry)
    found = []
    for place in best_first(scores, limit):
        own = [index.entries[row] for row in np.flatnonzero(index.owners == place)]
        passages = [entry.text for entry in own if entry.kind == Entry.Kind.PASSAGE and not entry.is_translation]
        found.append(
            Match(index.articles[place], float(scores[place]), not found and bool(scores[place] > 0.55), passages[:3])
        )
    return found
