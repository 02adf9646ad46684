"""Scores a shortlist of products against a query, as a weighted sum of signals."""

import numpy as np

from catalog.search.matching import Matches
from catalog.search.word_index import WordIndex
from language.ranking import Positions, Scores

# Fitted by benchmarks/fit_products.py, but for those that its data cannot teach: it has no searches by SKU.
SET_BY_HAND = ("code",)
WEIGHTS = {
    "meaning": 2.0,
    "words": 4.0,
    "word_count": 1.2,
    "numbers": 3.2,
    "last_word": 0.5,
    "letters": 3.5,
    "concepts": 1.0,
    "name_length": -0.5,
    "code": 20.0,
}


def rough_scores(matches: Matches, index: WordIndex) -> Scores:
    """For every product, to draw up the shortlist. 0 when nothing matches."""
    matched = matches.weights @ matches.credit + matches.concepts / 4 + matches.codes * 2
    scores: Scores = matched * (1 - np.minimum(index.names.lengths, 50) / np.float32(500))
    return scores


def signals(matches: Matches, index: WordIndex, shortlist: Positions, cosines: Scores) -> dict[str, Scores]:
    credit = matches.credit[:, shortlist]
    is_number = np.array([term[0].isdigit() for term in matches.terms], bool)
    names = [f" {name.partition(' @')[0]} " for name in index.name_terms[shortlist]]
    return {
        "meaning": cosines,
        "words": matches.weights @ credit,
        "word_count": credit.sum(axis=0) / max(len(credit), 1),
        "numbers": (matches.weights * is_number) @ credit,
        "last_word": credit[-1:].sum(axis=0),
        "letters": _shared_letters(f" {' '.join(matches.terms)} ", names),
        "concepts": matches.concepts[shortlist],
        "name_length": np.log1p([name.count(" ") - 1 for name in names], dtype=np.float32),
        "code": matches.codes[shortlist],
    }


def _shared_letters(query: str, names: list[str]) -> Scores:
    """The share of the query's three-letter runs in each name. It sees word order, and typos that were not repaired."""
    runs = dict.fromkeys(query[start : start + 3] for start in range(len(query) - 2))
    found = np.array([[run in name for name in names] for run in runs], np.float32).reshape(len(runs), len(names))
    shared: Scores = found.sum(axis=0) / max(len(runs), 1)
    return shared
