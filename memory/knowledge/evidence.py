"""The signs that each article is the answer to a question. `scoring` weighs it."""

import numpy as np

from language import sounds
from language.lexicon import glossary
from language.ranking import Scores, TermIndex, rarity
from memory.knowledge import topics
from memory.knowledge.index import Index
from memory.knowledge.question import Question

Evidence = dict[str, Scores]

# Fitting shrinks every weight alike, which would slight evidence that has a narrow range.
SCALE = 2


def gather(question: Question, index: Index) -> Evidence:
    """Each kind of evidence, with a value for each article.

    Likeness is repeated for each setting in which it deserves another weight: shared words say more in a
    reference work than in a one-line answer, and nothing about an article in the other language.
    """
    foreign: Scores = 1 - index.best((index.is_thai == (question.language == "th")).astype(np.float32))
    likeness = _of_words(question, index) | _of_concepts(question, index) | _of_vectors(question, index)
    likeness["constant"] = np.ones_like(foreign)
    # Where hardly any article is on a shop's usual topics, a topic found in a question is likely an accident.
    trust = min(1, 2 * index.share_on_topics) ** 2
    about: Evidence = {name: values * trust for name, values in _of_topics(question, index).items()}
    # Nor is it then a FAQ, if its articles are long, but a reference work.
    long = index.share_long * (1 - trust)
    length = np.asarray(np.log((index.terms.lengths + 1) / index.terms.mean_length) * long, np.float32)
    return (
        likeness
        | about
        | {"length": length}
        | _within("across languages", foreign, likeness | {"sound": _of_sounds(question, index, foreign)})
        | _within("in a reference work", long, likeness)
        | _within("across languages in a reference work", foreign * long, likeness)
        | _within("among many phrasings", index.share_rehearsed, likeness | about)
    )


def _within(setting: str, degree: Scores | float, evidence: Evidence) -> Evidence:
    return {f"{name}, {setting}": values * degree for name, values in evidence.items()}


def _of_vectors(question: Question, index: Index) -> Evidence:
    if question.vector is None or not index.can_compare(question.vector):
        return {}
    cosines = index.vectors @ question.vector
    return {
        "nearest entry": SCALE * index.best(cosines),
        "whole article": SCALE * index.article_vectors @ question.vector,
        "nearest passage": SCALE * index.best(cosines * ~index.is_question),
        "whole answer": SCALE * index.answer_vectors @ question.vector,
    }


def _of_words(question: Question, index: Index) -> Evidence:
    found, whole = _shared(index.terms, question.terms)
    return {
        "spelling": SCALE * index.best(index.spellings.similarity(question.text)),
        "words": SCALE * found / whole,
        "rare words": np.log1p(index.terms.bm25(question.terms)),
        "words together": np.log1p(index.best(index.entry_terms.bm25(question.terms))),
    }


def _of_sounds(question: Question, index: Index, foreign: Scores) -> Scores:
    heard = sounds.of_thai_runs(question.text) if question.language == "th" and foreign.any() else []
    holds = index.sounds.counts(heard) > 0
    # Three consonants often agree by chance, and five seldom do.
    trust = np.array([min(len(sound) - 2.5, 3) for sound in heard], np.float32)
    agreement = trust * rarity(holds.sum(axis=1), len(foreign)) @ holds
    return np.asarray(np.log1p(agreement / 4) * index.share_long, np.float32)


def _of_concepts(question: Question, index: Index) -> Evidence:
    named = [meaning for meaning in question.concepts if not meaning.startswith(topics.TOPIC)]
    found, whole = _shared(index.meanings, named)
    return {"concepts": found / (whole + 1), "concepts missing": np.log1p((whole - found) / rarity(0, len(found)))}


def _of_topics(question: Question, index: Index) -> Evidence:
    about = topics.topics_among(question.concepts)
    near = about + topics.related_to(about)
    is_near = _holds(index.meanings, near)
    has_topic = (index.main_topics.lengths > 0).astype(np.float32)
    return {
        "main topic": _holds(index.main_topics, about[:1]),
        "main topic in a question": _holds(index.asked_meanings, about[:1]),
        "related topic": _holds(index.asked_meanings, near),
        "main topic mentioned": _holds(index.meanings, about[:1]),
        "topic missing": (1 - is_near) * bool(about),
        "another topic": has_topic * (1 - is_near) * bool(about),
        "shopping": np.full_like(is_near, not about and _is_shopping(question)),
        "topic not asked about": has_topic * (not about),
    }


def _is_shopping(question: Question) -> bool:
    """It asks for goods, or names some and nothing else."""
    kinds = sum(glossary().facets.get(concept) == "kind" for concept in question.concepts)
    return f"{topics.CUE}shopping" in question.concepts or 0 < len(question.terms) <= kinds


def _holds(index: TermIndex, terms: list[str]) -> Scores:
    return np.asarray(index.counts(terms).any(axis=0), np.float32)


def _shared(index: TermIndex, terms: list[str]) -> tuple[Scores, float]:
    """The rarity of the terms that each article holds, and that of all the terms."""
    holds = index.counts(terms) > 0
    weights = rarity(holds.sum(axis=1), len(index))
    return weights @ holds, max(float(weights.sum()), 1e-9)
