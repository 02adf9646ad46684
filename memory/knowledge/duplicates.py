"""Finds the articles that a new one would repeat, drafts and retired ones included."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from language.text import clean
from memory.knowledge.index import index_of_all
from memory.knowledge.models import Article
from memory.knowledge.question import Question
from memory.knowledge.scoring import matches


class NearDuplicates(ValidationError):
    def __init__(self, articles: list[Article]) -> None:
        self.articles = articles
        names = ", ".join(f"“{article.title}” ({article.slug})" for article in articles)
        super().__init__(_("This may already be covered by %(names)s.") % {"names": names})


def near_duplicates(title: str, body: str = "") -> list[Article]:
    """The articles that would already answer this title, or that have this very title or answer."""
    ids = [match.article.pk for match in matches(Question.of(title), index_of_all(), limit=3) if match.confident]
    same = Article.objects.filter(title__iexact=clean(title))
    if len(body) > 40:
        same |= Article.objects.filter(body=clean(body))
    return list((same | Article.objects.filter(pk__in=ids))[:5])


def refuse_duplicates(title: str, body: str = "") -> None:
    if found := near_duplicates(title, body):
        raise NearDuplicates(found)
