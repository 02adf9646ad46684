"""Scores a shortlist of products against a query, as a weighted sum of signals."""

from itertools import pairwise

import numpy as np

from catalog.search.matching import Matches
from catalog.search.word_index import WordIndex
from language.ranking import Positions, Scores

# Fitted by benchmarks/fit_products.py, but for those that its data cannot teach: it has no searches by SKU.
SET_BY_HAND = ("code",)
WEIGHTS = {
    "meaning": 2.71,
    "words": 2.06,
    "exact_words": 1.52,
    "measures": 1.99,
    "word_count": 2.33,
    "numbers": 2.13,
    "last_word": 0.5,
    "letters": 3.08,
    "name_length": -0.44,
    "code": 20.0,
}


def rough_scores(matches: Matches, index: WordIndex) -> Scores:
    """For every product, to draw up the shortlist. 0 when nothing matches."""
    matched = matches.weights @ matches.credit + matches.codes * 2
    brevity = 1 - np.minimum(index.names.lengths, 50) / 500
    return np.asarray(matched * brevity, np.float32)


def signals(matches: Matches, index: WordIndex, shortlist: Positions, cosines: Scores) -> dict[str, Scores]:
    credit = matches.credit[:, shortlist]
    is_number = np.array([term[0].isdigit() for term in matches.terms], bool)
    names = [f" {name.partition(' @')[0]} " for name in index.name_terms[shortlist]]
    return {
        "meaning": cosines,
        "words": matches.weights @ credit,
        "exact_words": matches.weights @ (credit == 1),
        "measures": _shared_measures(matches.terms, names),
        "word_count": credit.sum(axis=0) / max(len(credit), 1),
        "numbers": (matches.weights * is_number) @ credit,
        "last_word": credit[-1:].sum(axis=0),
        "letters": _shared_letters(f" {' '.join(matches.terms)} ", names),
        "name_length": np.log1p([name.count(" ") - 1 for name in names], dtype=np.float32),
        "code": matches.codes[shortlist],
    }


def _shared_letters(query: str, names: list[str]) -> Scores:
    """The share of the query's three-letter runs in each name. It sees word order, and typos that were not repaired."""
    runs = dict.fromkeys(query[start : start + 3] for start in range(len(query) - 2))
    found = np.array([[run in name for name in names] for run in runs], np.float32).reshape(len(runs), len(names))
    shared: Scores = found.sum(axis=0) / max(len(runs), 1)
    return shared


def _shared_measures(terms: list[str], names: list[str]) -> Scores:
    """A number counts for more beside its own unit: "8 amp" is not "8 in. 6.5 amp"."""
    measures = [f" {number} {unit} " for number, unit in pairwise(terms) if number[0].isdigit()]
    return np.array([sum(measure in name for measure in measures) / max(len(terms), 1) for name in names], np.float32)
