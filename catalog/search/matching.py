"""Works out which of a query's words each product has."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from catalog.search import spelling
from catalog.search.terms import code_terms, concept_terms, word_terms
from catalog.search.word_index import WordIndex
from language import words
from language.lexicon import scan
from language.ranking import Positions, Scores, rarity

MAX_QUERY_CHARACTERS = 500
MAX_QUERY_TERMS = 24

# How much a match counts when it is not the very word in the product's name.
IN_DETAILS = 0.6
SAME_CONCEPT = 0.7
COMPLETION = 0.5
HALF_A_COMPOUND = 0.4


@dataclass(frozen=True)
class Matches:
    terms: list[str]  # As the catalogue spells them.
    credit: Scores  # A row for each term and a column for each product, from 0 to 1.
    weights: Scores  # Each term's share of the query. Rare terms have more.
    codes: Scores  # 1 for a product whose SKU is in the query.

    def coverage(self, positions: Positions) -> Scores:
        """The share of the terms that each of these products has. Half of a compound is not the word."""
        found = (self.credit[:, positions] > HALF_A_COMPOUND).sum(axis=0) / max(len(self.terms), 1)
        coverage: Scores = np.maximum(found, self.codes[positions])
        return coverage


def match(query: str, index: WordIndex) -> Matches:
    query = query[:MAX_QUERY_CHARACTERS]
    readings = _readings(query, index)
    credit = np.zeros((len(readings), len(index)), np.float32)
    for row, (term, alternatives) in zip(credit, readings.items(), strict=True):
        for half in _thai_halves(term):
            row[:] += _credit(np.zeros_like(row), {half: HALF_A_COMPOUND}, index)
        _credit(row, alternatives, index)
    holders = np.array([index.frequency(term) for term in readings], np.intp)
    # A word that no product has is not rare but unknown. It counts as an ordinary one, and leaves more to meaning.
    holders = np.where(holders, holders, np.maximum(np.count_nonzero(credit, axis=1), len(index) // 10))
    weights = rarity(holders.clip(1, max(len(index), 1)), max(len(index), 1))
    codes = np.zeros(len(index), np.float32)
    for code in code_terms(query):
        codes[index.details.occurrences(code)] = 1
    return Matches(list(readings), credit, weights / (weights.sum() or 1), codes)


def is_known_word(word: str) -> bool:
    """A real word that the shop happens not to use is no typo: "boat" must not become "boot"."""
    if words.is_thai(word):
        from language import thai

        return word in thai.dictionary()
    return not all(token.is_plain for token in scan(word, typos=False))


def _readings(query: str, index: WordIndex) -> dict[str, dict[str, float]]:
    """For each term of the query, the catalogue terms that stand for it and how well."""
    typed = word_terms(query, with_parts=False)[:MAX_QUERY_TERMS]
    unstemmed = {words.stem(word): word for word in words.content_words(query)}
    known = {term for term in typed if index.frequency(term) or is_known_word(unstemmed.get(term, term))}
    compounds = {}
    for first, second in pairwise(typed):
        # "Counter top" for "countertop". A typo in Thai also splits a word, into pieces that are not words.
        typos = int(words.is_thai(first) and not (index.frequency(first) and index.frequency(second)))
        compound = unstemmed.get(first, first) + second
        if first[0].isalpha() and (whole := spelling.closest(compound, index, most_typos=typos)):
            compounds[first] = compounds[second] = whole
    phrases = [(token.word, token.concept) for token in scan(query) if token.concept]
    readings = {}
    for term in typed:
        concepts = [concept for phrase, concept in phrases if _is_part_of(unstemmed.get(term, term), phrase)]
        for spelt in [term] if term in known or term in compounds else spelling.respell(term, index):
            readings[spelt] = {
                **dict.fromkeys(spelling.completions(spelt, index), COMPLETION),
                **dict.fromkeys(concept_terms(concepts), SAME_CONCEPT),
                **dict.fromkeys([spelt, compounds.get(term, spelt)], 1.0),
            }
    return readings


def _thai_halves(term: str) -> list[str]:
    if not words.is_thai(term):
        return []
    from language import thai

    return thai.halves(term)


def _is_part_of(word: str, phrase: str) -> bool:
    # The glossary and the dictionary may cut Thai in different places.
    return (word in phrase or phrase in word) if words.is_thai(word) else word in phrase.split()


def _credit(row: Scores, alternatives: dict[str, float], index: WordIndex) -> Scores:
    for term, worth in alternatives.items():
        for field, share in ((index.names, 1.0), (index.details, IN_DETAILS)):
            holders = field.occurrences(term)
            row[holders] = np.maximum(row[holders], worth * share)
    return row
