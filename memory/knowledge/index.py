"""The articles' entries, held in memory by each process and reloaded whenever the database has moved on."""

import threading
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

import numpy as np
from django.db.models import Count, Sum

from language import embeddings, sounds
from language.embeddings import Vector
from language.ranking import Scores, TermIndex
from language.text import detect_language
from memory.knowledge import topics
from memory.knowledge.models import Article, ArticleQuerySet, Entry
from memory.knowledge.spelling import SpellingIndex


class Index:
    """Entries are rows, in the order of their articles. Every article has at least one: its title, which is first."""

    def __init__(self, articles: list[Article], entries: list[list[Entry]]) -> None:
        self.articles = articles
        self.entries = list(chain.from_iterable(entries))
        self.bounds = np.cumsum([0, *map(len, entries)])
        self.is_question = np.array([entry.kind == Entry.Kind.QUESTION for entry in self.entries], bool)
        self.is_thai = np.array([detect_language(entry.text) == "th" for entry in self.entries], bool)
        questions = [[entry for entry in own if entry.kind == Entry.Kind.QUESTION] for own in entries]

        self.vectors = _matrix(self.entries)
        self.article_vectors = self._pooled(self.vectors)
        sizes = np.array([len(entry.text) for entry in self.entries], np.float32) * ~self.is_question
        self.answer_vectors = self._pooled(self.vectors * sizes[:, None])
        self.is_embedded = bool(self.article_vectors.any(axis=1).all())
        self.entry_terms = TermIndex.of(entry.terms for entry in self.entries)
        self.terms = TermIndex.of(_joined(entry.terms for entry in own) for own in entries)
        self.meanings = TermIndex.of(list(set(_joined(entry.concepts for entry in own))) for own in entries)
        self.asked_meanings = TermIndex.of(list(set(_joined(entry.concepts for entry in own))) for own in questions)
        self.main_topics = TermIndex.of(_main_topics(own) for own in questions)
        self.sounds = TermIndex.of(sounds.of_latin_words(" ".join(entry.text for entry in own)) for own in entries)
        # What sort of collection this is: the shares of long documents, and of articles with many phrasings.
        self.share_long = _share([len(own) - len(asked) > 2 for own, asked in zip(entries, questions, strict=True)])
        self.share_rehearsed = _share([len(article.phrasings) > 3 for article in articles])
        self.share_on_topics = _share([bool(count) for count in self.main_topics.lengths])
        self.spellings = SpellingIndex(
            [entry.text if asks else "" for entry, asks in zip(self.entries, self.is_question, strict=True)]
        )

    def best(self, by_entry: Scores) -> Scores:
        """Each article's highest score among its entries."""
        return np.maximum.reduceat(by_entry, self.bounds[:-1])

    def can_compare(self, vector: Vector) -> bool:
        """Not until every article has a vector, since one without would lose to all the rest."""
        return self.is_embedded and len(vector) == self.vectors.shape[1]

    def rows(self, place: int) -> range:
        return range(self.bounds[place], self.bounds[place + 1])

    def _pooled(self, vectors: Vector) -> Vector:
        sums = np.add.reduceat(vectors, self.bounds[:-1]) if self.articles else vectors
        unit: Vector = sums / np.linalg.norm(sums, axis=1, keepdims=True).clip(min=1e-9)
        return unit


def _share(flags: list[bool]) -> float:
    return sum(flags) / max(len(flags), 1)


def _joined(lists: Iterable[list[str]]) -> list[str]:
    return list(chain.from_iterable(lists))


def _main_topics(questions: list[Entry]) -> list[str]:
    return list({topic for entry in questions for topic in topics.topics_among(entry.concepts)[:1]})


def _matrix(entries: list[Entry]) -> Vector:
    """A row of zeros stands for a vector that is still to come."""
    width = max((len(entry.vector or b"") // 4 for entry in entries), default=0)
    matrix = np.zeros((len(entries), width), np.float32)
    for row, entry in zip(matrix, entries, strict=True):
        if entry.vector:
            row[:] = np.frombuffer(entry.vector, np.float32)
    return matrix


_loaded: dict[str, tuple[object, Index]] = {}
_loading = threading.Lock()


def index_of_answerable() -> Index:
    return _current("answerable", Article.objects.answerable())


def index_of_all() -> Index:
    return _current("all", Article.objects.all())


def _current(name: str, articles: ArticleQuerySet) -> Index:
    # Read before the articles, so that a change in between causes one reload too many and never one too few.
    version = (embeddings.model_name(), articles.aggregate(Count("pk"), Sum("stamp")))
    with _loading:
        if name not in _loaded or _loaded[name][0] != version:
            _loaded[name] = version, _load(articles, model=version[0])
        return _loaded[name][1]


def _load(articles: ArticleQuerySet, *, model: str) -> Index:
    entries = defaultdict(list)
    for entry in Entry.objects.filter(article__in=articles).order_by("pk"):
        entry.vector = entry.vector if entry.embedding_model == model else None
        entries[entry.article_id].append(entry)
    indexed = [article for article in articles.all() if article.pk in entries]
    return Index(indexed, [entries[article.pk] for article in indexed])
