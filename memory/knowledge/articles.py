"""Every way that an article changes. Each change is recorded, and searchable by its words as soon as it commits."""

import difflib
from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from infrastructure.locks import Lock
from language.text import UNSTORABLE
from memory.knowledge.indexing import index_articles
from memory.knowledge.models import Article, Revision, new_stamp
from memory.knowledge.names import free_slug
from memory.knowledge.okf import documents

Action = Revision.Action
WORDING = ("title", "description", "body", "translated_title", "translated_body")
STORED_FIELDS = [field.name for field in Article._meta.concrete_fields if not field.primary_key]


def signature(by: str) -> dict[str, str]:
    return {"by": by, "at": documents.timestamp(timezone.now().replace(microsecond=0))}


def unused_slug(title: str) -> str:
    return free_slug(title, set(Article.objects.values_list("slug", flat=True)))


def assign(article: Article, values: dict[str, Any]) -> bool:
    """Sets and checks the values without saving them, and says whether any was new."""
    changes = {name: tidy for name, value in values.items() if (tidy := _tidied(value)) != getattr(article, name)}
    for name, value in changes.items():
        setattr(article, name, value)
    try:
        article.clean_fields()
    except ValidationError as error:
        labels = {field.name: field.verbose_name for field in Article._meta.concrete_fields}
        raise ValidationError([f"{labels[name]}: {causes[0]}" for name, causes in error.message_dict.items()]) from None
    article.clean()
    return bool(changes)


def _tidied(value: Any) -> Any:
    # Not `language.text.clean`: a shop's own bank account or tax number may look like a card's.
    if isinstance(value, str):
        return UNSTORABLE.sub("", value).replace("\r\n", "\n")
    if isinstance(value, dict):
        return {_tidied(key): _tidied(item) for key, item in value.items()}
    return [_tidied(item) for item in value] if isinstance(value, list) else value


def store(articles: list[Article], *, by: str, action: str, as_samples: bool = False) -> None:
    """Saves checked articles with a revision each. The caller holds the `lock`."""
    for article in articles:
        article.updated_at, article.stamp, article.is_sample = timezone.now(), new_stamp(), as_samples
    Article.objects.bulk_create(
        articles, batch_size=500, update_conflicts=True, unique_fields=["id"], update_fields=STORED_FIELDS
    )
    revisions = [Revision(article=each, by=by, action=action, document=documents.render(each)) for each in articles]
    Revision.objects.bulk_create(revisions, batch_size=500)
    index_articles(articles)


@transaction.atomic
def create(*, by: str, title: str, slug: str = "", **values: Any) -> Article:
    """An article by a person, who confirms it unless it is a draft. Programs use `proposals.propose`."""
    Lock.ARTICLES.take()
    if Article.objects.filter(slug=slug).exists():
        raise ValidationError(_("There is already an article called “%(slug)s”.") % {"slug": slug})
    article = Article()
    assign(article, {"generated": signature(by), "title": title, "slug": slug or unused_slug(title), **values})
    _confirm(article, by)
    store([article], by=by, action=Action.CREATED)
    return article


@transaction.atomic
def edit(article: Article, *, by: str, **values: Any) -> Article:
    """A person's change. Earlier verifications were of other words, so new wording stands on this person's alone."""
    _reload(article)
    wording, status = [getattr(article, name) for name in WORDING], article.status
    if not assign(article, values):
        return article
    if wording != [getattr(article, name) for name in WORDING]:
        article.generated, article.verified = values.get("generated") or signature(by), []
    _confirm(article, by)
    was_deprecated = status != article.status == Article.Status.DEPRECATED
    store([article], by=by, action=Action.DEPRECATED if was_deprecated else Action.CHANGED)
    return article


@transaction.atomic
def verify(article: Article, *, by: str) -> Article:
    """A person says that it is right today, so it answers shoppers, even if it was a draft or had gone stale."""
    _reload(article)
    article.status = Article.Status.STABLE
    article.stale_after = None if article.is_stale else article.stale_after
    article.verified = [*(event for event in article.verified if event.get("by") != by), signature(by)]
    _confirm(article, by)
    store([article], by=by, action=Action.VERIFIED)
    return article


@transaction.atomic
def add_phrasings(article: Article, phrasings: Iterable[str], *, by: str) -> Article:
    _reload(article)
    return edit(article, by=by, phrasings=other_phrasings(article.title, [*article.phrasings, *phrasings]))


def other_phrasings(title: str, phrasings: Iterable[str]) -> list[str]:
    """Each on one line, without repeats and without the title."""
    distinct: dict[str, str] = {}
    for line in (" ".join(phrasing.split()) for phrasing in [title, *phrasings]):
        distinct.setdefault(line.casefold(), line)
    return [line for line in list(distinct.values())[1:] if line]


@transaction.atomic
def revert(revision: Revision, *, by: str) -> Article:
    """Brings the article back to how it stood, as one more change."""
    article = revision.article
    _reload(article)
    if assign(article, documents.read_article(revision.document, slug=article.slug)):
        store([article], by=by, action=Action.REVERTED)
    return article


def diff(before: str, after: str) -> list[str]:
    """The lines of a unified diff of two documents. Who signed them is left out, unless nothing else differs."""
    return _diff(documents.unsigned(before), documents.unsigned(after)) or _diff(before, after)


def _diff(before: str, after: str) -> list[str]:
    lines = list(difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm="", n=1))
    return [line for line in lines[2:] if not line.startswith("@@")]


def _reload(article: Article) -> None:
    Lock.ARTICLES.take()
    article.refresh_from_db()


def _confirm(article: Article, by: str) -> None:
    if article.status != Article.Status.STABLE:
        return
    if not article.body.strip():
        raise ValidationError(_("Write the answer first, or keep it as a draft."))
    if not article.is_verified:
        article.verified = [*article.verified, signature(by)]
