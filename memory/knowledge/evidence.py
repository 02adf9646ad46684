"""What speaks for each article being the answer to a question. `scoring` weighs it."""

import numpy as np

from language.ranking import Scores, TermIndex, rarity
from memory.knowledge import topics
from memory.knowledge.index import Index
from memory.knowledge.question import Question

Evidence = dict[str, Scores]


def gather(question: Question, index: Index) -> Evidence:
    """Each kind of evidence, with a value for each article."""
    foreign = index.best((index.is_thai == (question.language == "th")).astype(np.float32)) == 0
    evidence = _of_words(question, index) | _of_meanings(question, index) | _of_vectors(question, index)
    across = ("concepts", "words", "rare words", "whole article", "nearest entry")
    return (
        evidence
        | {f"{name}, across languages": evidence[name] * foreign for name in across if name in evidence}
        | {"other language": foreign.astype(np.float32)}
    )


def _of_vectors(question: Question, index: Index) -> Evidence:
    """None until every article has a vector, since one without would lose to all the rest."""
    if question.vector is None or not index.is_embedded or len(question.vector) != index.vectors.shape[1]:
        return {}
    cosines = index.vectors @ question.vector
    return {
        "nearest entry": index.best(cosines),
        "nearest question": index.best(cosines * index.is_question),
        "nearest passage": index.best(cosines * ~index.is_question),
        "whole article": index.article_vectors @ question.vector,
    }


def _of_words(question: Question, index: Index) -> Evidence:
    found, whole = _shared(index.terms, question.terms)
    return {
        "spelling": index.best(index.spellings.similarity(question.text)),
        "words": found / whole,
        "rare words": np.log1p(index.terms.bm25(question.terms)),
        "words together": np.log1p(index.best(index.entry_terms.bm25(question.terms))),
    }


def _of_meanings(question: Question, index: Index) -> Evidence:
    about = topics.topics_among(question.concepts)
    named = [meaning for meaning in question.concepts if meaning not in about]
    found, whole = _shared(index.meanings, named)
    found_in_questions, _whole = _shared(index.asked_meanings, named)
    mentioned = _holds(index.meanings, about)
    return {
        "main topic": _holds(index.main_topics, about[:1]),
        "topic": _holds(index.asked_meanings, about),
        "main topic mentioned": _holds(index.meanings, about[:1]),
        "topic mentioned": mentioned,
        "topic missing": (1 - mentioned) * bool(about),
        "other topic": (index.main_topics.lengths > 0) * (1 - _holds(index.main_topics, about)),
        "concepts": found / (whole + 1),
        "concepts in questions": found_in_questions / (whole + 1),
        "concepts missing": np.log1p((whole - found) / rarity(0, len(index.articles))),
    }


def _holds(index: TermIndex, terms: list[str]) -> Scores:
    return np.asarray(index.counts(terms).any(axis=0), np.float32)


def _shared(index: TermIndex, terms: list[str]) -> tuple[Scores, float]:
    """The rarity of the terms that each article holds, and that of all the terms."""
    holds = index.counts(terms) > 0
    weights = rarity(holds.sum(axis=1), len(index))
    return weights @ holds, max(float(weights.sum()), 1e-9)
