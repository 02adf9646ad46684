"""Finds the passage that answers a shopper's question."""

from dataclasses import dataclass, field

import numpy as np

from language.embeddings import Vector
from language.text import detect_language
from memory.context import count_tokens
from memory.knowledge.index import Index, index_of_answerable
from memory.knowledge.question import Question
from memory.knowledge.scoring import Match, matches
from memory.knowledge.topics import TOPIC, topics_among

PASSAGE_TOKENS = 300


@dataclass(frozen=True)
class Passage:
    article_id: int
    slug: str
    title: str
    # The part of the article that answers, as plain text.
    text: str
    language: str
    # How likely it is, from 0 to 1, that this article answers the question.
    score: float
    # Whether the assistant would answer from it. Only the best can be.
    confident: bool
    description: str = ""
    # The shop topics of its title and phrasings, as named in `topics.yaml`.
    topics: frozenset[str] = frozenset()
    evidence: dict[str, float] = field(default_factory=dict, repr=False, compare=False)


def search(query: str, *, limit: int, vector: Vector | None = None, language: str = "") -> list[Passage]:
    """The best passage of each of the best articles that may answer shoppers.

    `vector` is the query's, if it is known. `language` is the one to answer in, if not the query's own.
    """
    index = index_of_answerable()
    if not index.articles:
        return []
    question = Question.of(query, vector)
    found = matches(question, index, limit=limit)
    return [_passage(match, question, index, language or question.language) for match in found]


def _passage(match: Match, question: Question, index: Index, language: str) -> Passage:
    article = match.article
    passages = [row for row in index.rows(match.place) if not index.is_question[row]]
    original = [row for row in passages if not index.entries[row].is_translation]
    translation = [row for row in passages if index.entries[row].is_translation]
    translated = bool(translation) and _language(original, index) != language == _language(translation, index)
    text = _excerpt(translation if translated else original, question, index) or article.description
    asked = [each for row in index.rows(match.place) if index.is_question[row] for each in index.entries[row].concepts]
    return Passage(
        article_id=article.pk,
        slug=article.slug,
        title=(translated and article.translated_title) or article.title,
        text=text,
        language=detect_language(text, language),
        score=match.score,
        confident=match.confident and bool(text),
        description=article.description,
        topics=frozenset(topic.removeprefix(TOPIC) for topic in topics_among(asked)),
        evidence=match.evidence,
    )


def _language(rows: list[int], index: Index) -> str:
    return detect_language("".join(index.entries[row].text for row in rows[:5]))


def _excerpt(rows: list[int], question: Question, index: Index) -> str:
    """The whole of a short answer. Of a long one, the likeliest sentences with what surrounds them."""
    texts = [index.entries[row].text for row in rows]
    sizes = [count_tokens(text) for text in texts]
    if sum(sizes) <= PASSAGE_TOKENS:
        return "".join(texts).strip()
    start = _likeliest(rows, question, index)
    end = start + 1
    while True:
        # What follows a heading or a statement is likelier to complete it than what came before.
        earlier = start > 0 and (end == len(rows) or end - start == 2)
        wider = (start - 1, end) if earlier else (start, end + 1)
        if wider[1] > len(rows) or sum(sizes[wider[0] : wider[1]]) > PASSAGE_TOKENS:
            return "".join(texts[start:end]).strip()
        start, end = wider


def _likeliest(rows: list[int], question: Question, index: Index) -> int:
    scores = 0.15 * np.log1p(index.entry_terms.bm25(question.terms)[rows])
    meanings = set(question.concepts)
    scores += [0.1 * len(meanings.intersection(index.entries[row].concepts)) for row in rows]
    if question.vector is not None and index.can_compare(question.vector):
        scores += index.vectors[rows] @ question.vector
    return int(scores.argmax())
