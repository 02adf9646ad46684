"""The links between articles, which are ordinary Markdown links to each other's paths."""

from urllib.parse import quote

from django.db.models import Q

from memory.knowledge.markdown import linked_paths
from memory.knowledge.models import Article


def linked_slugs(markdown: str, slug: str) -> list[str]:
    return [path.removesuffix(".md") for path in linked_paths(markdown, slug)]


def neighbours(article: Article) -> list[Article]:
    """The articles that it links to, and those that link to it."""
    targets = linked_slugs(article.body, article.slug)
    name = f"{article.slug.rpartition('/')[2]}.md"
    candidates = Article.objects.filter(Q(slug__in=targets) | Q(body__contains=name) | Q(body__contains=quote(name)))
    return [
        other
        for other in candidates.exclude(pk=article.pk)
        if other.slug in targets or article.slug in linked_slugs(other.body, other.slug)
    ]
