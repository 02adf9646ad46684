"""Finds the passage that answers a shopper's question."""

from dataclasses import dataclass

from language.embeddings import Vector
from language.text import detect_language
from memory.knowledge.index import index_of_answerable
from memory.knowledge.question import Question
from memory.knowledge.scoring import Match, matches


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
    confident: bool
    verified: bool
    description: str = ""


def search(query: str, *, limit: int, vector: Vector | None = None) -> list[Passage]:
    """The best passage of each of the best articles that may answer shoppers. `vector` is the query's, if known."""
    index = index_of_answerable()
    if not index.articles:
        return []
    return [_passage(match) for match in matches(Question.of(query, vector), index, limit=limit)]


def _passage(match: Match) -> Passage:
    article, text = match.article, " ".join(match.passages)
    return Passage(
        article.pk,
        article.slug,
        article.title,
        text,
        detect_language(text),
        match.score,
        match.confident,
        article.is_verified,
        article.description,
    )
