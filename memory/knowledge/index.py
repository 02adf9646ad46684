"""The articles' entries, held in memory by each process and reloaded whenever the database has moved on."""

import threading

import numpy as np
from django.db.models import Count, Sum

from language import embeddings
from language.ranking import TermIndex
from memory.knowledge.models import Article, ArticleQuerySet, Entry


class Index:
    def __init__(self, articles: list[Article], entries: list[Entry]) -> None:
        self.articles, self.entries = articles, entries
        places = {article.pk: place for place, article in enumerate(articles)}
        self.owners = np.array([places[entry.article_id] for entry in entries], np.intp)
        self.terms = TermIndex.of(entry.terms for entry in entries)
        width = max((len(entry.vector or b"") // 4 for entry in entries), default=0)
        self.vectors = np.zeros((len(entries), width), np.float32)
        for row, entry in zip(self.vectors, entries, strict=True):
            if entry.vector:
                row[:] = np.frombuffer(entry.vector, np.float32)


_loaded: dict[str, tuple[object, Index]] = {}
_loading = threading.Lock()


def index_of_answerable() -> Index:
    return _current("answerable", Article.objects.answerable())


def index_of_all() -> Index:
    return _current("all", Article.objects.all())


def _current(name: str, articles: ArticleQuerySet) -> Index:
    version = (embeddings.model_name(), articles.aggregate(Count("pk"), Sum("stamp")))
    with _loading:
        if name not in _loaded or _loaded[name][0] != version:
            entries = list(Entry.objects.filter(article__in=articles).order_by("article_id", "pk"))
            for entry in entries:
                entry.vector = entry.vector if entry.model == version[0] else None
            _loaded[name] = (
                version,
                Index(list(Article.objects.filter(pk__in={e.article_id for e in entries})), entries),
            )
        return _loaded[name][1]
