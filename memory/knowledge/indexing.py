"""Cuts articles into the entries that search reads. Words are stored at once, and vectors follow in the worker."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from django.db import transaction
from django.db.models import QuerySet

from infrastructure.locks import Lock
from infrastructure.workers import wake
from language import embeddings, words
from language.embeddings.stored import BATCH, fill, lacks_vector
from memory.knowledge import topics
from memory.knowledge.markdown import headings, plain_text
from memory.knowledge.models import Article, Entry, new_stamp

# A sentence or two. A question is about one fact, and a longer passage's vector blurs it with others.
PASSAGE_CHARACTERS = 200


def index_articles(articles: list[Article]) -> None:
    ids = [article.pk for article in articles]
    old = Entry.objects.filter(article__in=ids)
    model = embeddings.model_name()
    vectors = dict(old.filter(embedding_model=model).values_list("text", "vector"))
    old.delete()
    entries = (entry for article in articles for entry in entries_of(article))
    while batch := list(islice(entries, 1000)):
        for entry in batch:
            if entry.text in vectors:
                entry.vector, entry.embedding_model = vectors[entry.text], model
        Entry.objects.bulk_create(batch)
    Article.objects.filter(pk__in=ids).update(indexed_with=topics.version(), stamp=new_stamp())
    wake("memory.knowledge.tasks.catch_up")


def entries_of(article: Article) -> Iterator[Entry]:
    questions = [article.title, article.translated_title, article.description, *article.phrasings]
    # On a page of several policies, each heading is a question that it answers.
    questions += [*headings(article.body), *headings(article.translated_body)]
    for text in filter(None, dict.fromkeys(questions)):
        yield _entry(article, Entry.Kind.QUESTION, text)
    for body, is_translation in ((article.body, False), (article.translated_body, True)):
        for text in _passages(plain_text(body)):
            yield _entry(article, Entry.Kind.PASSAGE, text, is_translation)


def _passages(text: str) -> Iterator[str]:
    """Each keeps the white space before it, so that neighbours join up as they were written."""
    start = 0
    for passage in embeddings.split_passages(text, PASSAGE_CHARACTERS):
        end = text.index(passage, start) + len(passage)
        yield text[start:end]
        start = end


def _entry(article: Article, kind: str, text: str, is_translation: bool = False) -> Entry:
    terms, concepts = words.terms(text), topics.meanings_in(text)
    return Entry(article=article, kind=kind, text=text, terms=terms, concepts=concepts, is_translation=is_translation)


def unembedded() -> QuerySet[Entry]:
    return Entry.objects.filter(lacks_vector())


def outdated() -> QuerySet[Article]:
    return Article.objects.exclude(indexed_with=topics.version())


def reindex_outdated() -> None:
    while outdated().exists():
        with transaction.atomic():
            Lock.ARTICLES.take()
            index_articles(list(outdated()[:BATCH]))


def embed_pending() -> int:
    """Embeds for a while, and returns how many entries were done. Safe to run twice at once, or during an edit."""
    return fill(_embed_batch)


def _embed_batch() -> int:
    entries = list(unembedded().only("article_id", "text").order_by("pk")[:BATCH])
    for entry, vector in zip(entries, embeddings.embed([entry.text for entry in entries]), strict=True):
        entry.vector, entry.embedding_model = np.asarray(vector, np.float32).tobytes(), embeddings.model_name()
    with transaction.atomic():
        Lock.ARTICLES.take()
        Entry.objects.bulk_update(entries, ["vector", "embedding_model"])
        # Vectors are used only once all are in. A new stamp for each batch would rebuild every process's index.
        if not unembedded().exists():
            Article.objects.filter(pk__in={entry.article_id for entry in entries}).update(stamp=new_stamp())
    return len(entries)
