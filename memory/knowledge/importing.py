"""Adds and updates articles from a FAQ sheet, a Markdown file or an OKF bundle: all of it, or nothing."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from infrastructure.locks import Lock
from memory.knowledge import articles
from memory.knowledge.models import Article, BundleFile, Revision
from memory.knowledge.names import OWNER, free_slug
from memory.knowledge.okf import documents, files, logs
from memory.knowledge.sheets import Faq, read_faqs


@dataclass
class Report:
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    samples_removed: int = 0
    not_answering: int = 0
    warnings: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        lines = [_("Articles: %(added)d added, %(changed)d changed, %(unchanged)d skipped as unchanged.")]
        if self.samples_removed:
            lines.append(_("Sample articles removed, since nobody had edited them: %(samples_removed)d."))
        if self.not_answering:
            lines.append(_("Drafts, deprecated or stale, and so not answering customers: %(not_answering)d."))
        return "\n".join(["\n".join(lines) % vars(self), *self.warnings])


Outcomes = list[tuple[Article, bool]]


def import_knowledge(path: Path | str, *, by: str = OWNER, as_samples: bool = False) -> Report:
    """Raises `ValidationError`, naming the row or the file and the cause."""
    path = Path(path)
    is_bundle = path.is_dir() or path.suffix.lower() in (".md", ".markdown", ".zip")
    source, warnings = (files.read(path), []) if is_bundle else read_faqs(path)
    with transaction.atomic():
        Lock.ARTICLES.take()
        removed = 0 if as_samples else remove_samples()
        existing = {article.slug: article for article in Article.objects.all()}
        outcomes = _from_bundle(source, existing) if isinstance(source, dict) else _from_sheet(source, existing, by)
        if not outcomes:
            raise ValidationError(_("There are no articles in %(name)s.") % {"name": path.name})
        added = [article for article, _is_changed in outcomes if article.pk is None]
        changed = [article for article, is_changed in outcomes if is_changed and article.pk]
        for batch, action in ((added, Revision.Action.CREATED), (changed, Revision.Action.CHANGED)):
            articles.store(
                batch, by=by, action=Revision.Action.IMPORTED if is_bundle else action, as_samples=as_samples
            )
    idle = sum(not article.is_answerable for article, _is_changed in outcomes)
    return Report(len(added), len(changed), len(outcomes) - len(added) - len(changed), removed, idle, warnings)


@transaction.atomic
def remove_samples(*, preview: bool = False) -> int:
    """How many sample articles nobody had edited."""
    samples = Article.objects.filter(is_sample=True)
    if preview:
        return samples.count()
    Lock.ARTICLES.take()
    return samples.delete()[1].get(Article._meta.label, 0)


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ValidationError([f"{place}: {message}" for message in error.messages]) from None


def _from_bundle(bundle: files.Files, existing: dict[str, Article]) -> Outcomes:
    outcomes: dict[str, tuple[Article, bool]] = {}
    for name, content in bundle.items():
        path = name.removesuffix(".markdown") + ".md" if name.endswith(".markdown") else name
        with _naming(name):
            if not files.is_article(path, content):
                _keep(path, content)
                continue
            slug, document = path[: -len(".md")], files.text_of(content)
            article = existing.get(slug) or Article(slug=slug)
            is_same = article.pk and documents.render(article) == document
            outcomes[slug] = (
                article,
                not is_same and articles.assign(article, documents.read_article(document, slug=slug)),
            )
    return list(outcomes.values())


def _keep(path: str, content: bytes) -> None:
    name = posixpath.basename(path)
    text = files.text_of(content) if name in ("index.md", "log.md") else ""
    if name == "log.md" and (earlier := BundleFile.objects.filter(path=path).first()):
        content = logs.merged(text, logs.entries_of(files.text_of(bytes(earlier.content)))).encode()
    BundleFile.objects.update_or_create(path=path, defaults={"content": content})


def _from_sheet(faqs: list[Faq], existing: dict[str, Article], by: str) -> Outcomes:
    named = {faq.slug for faq in faqs}
    by_title = {article.title.casefold(): article for article in existing.values() if article.slug not in named}
    by_slug = {slug.casefold(): article for slug, article in existing.items()} | existing
    taken = {*existing, *named}
    outcomes = []
    for faq in faqs:
        article = by_slug.get(faq.slug) or by_slug.get(faq.slug.casefold()) if faq.slug else None
        article = article or (None if faq.slug else by_title.get(faq.questions[0].casefold()))
        article = article or Article(slug=faq.slug or free_slug(faq.questions[0], taken))
        taken.add(article.slug)
        with _naming(faq.place):
            outcomes.append((article, _update(article, faq, by)))
    return outcomes


def _update(article: Article, faq: Faq, by: str) -> bool:
    """Phrasings that staff added stay. A translation of an answer that has since changed does not."""
    title = faq.questions[0]
    values = {
        "title": title,
        "body": faq.answer,
        "phrasings": articles.other_phrasings(title, [*article.phrasings, *faq.questions]),
        "tags": faq.tags or article.tags,
        "description": faq.description or article.description,
    }
    if faq.translated_answer or faq.answer != article.body:
        values |= {"translated_title": faq.translated_question, "translated_body": faq.translated_answer}
    if not articles.assign(article, values):
        return False
    article.status, article.stale_after = Article.Status.STABLE, None if article.is_stale else article.stale_after
    article.generated, article.verified = articles.signature(by), [articles.signature(by)]
    return True
