"""The editor's preview, its "try a question" box and its buttons."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from language.text import UNSTORABLE
from memory.knowledge import articles, links, markdown
from memory.knowledge.duplicates import near_duplicates
from memory.knowledge.explanation import reasons
from memory.knowledge.models import MAX_BODY_CHARACTERS, Article
from memory.knowledge.names import person
from memory.knowledge.search import search
from memory.knowledge.translation import propose_translation
from shop_assistant.console.pages import button

VIEW, CHANGE, ADD = (f"knowledge.{verb}_article" for verb in ("view", "change", "add"))


def actor(request: HttpRequest) -> str:
    return person(request.user.get_username())


@contextmanager
def showing_refusals(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))


@button(VIEW)
def preview(request: HttpRequest) -> HttpResponse:
    body, slug = (UNSTORABLE.sub("", request.POST.get(name, "")[:MAX_BODY_CHARACTERS]) for name in ("body", "slug"))
    linked = Article.objects.filter(slug__in=[UNSTORABLE.sub("", each) for each in links.linked_slugs(body, slug)])
    urls = {each.slug: reverse("admin:knowledge_article_change", args=[each.pk]) for each in linked}
    return HttpResponse(markdown.to_html(body, slug=slug, url_of=urls.get))


@button(VIEW)
def try_question(request: HttpRequest) -> HttpResponse:
    question = request.POST.get("question", "")
    found = search(question, limit=3)
    context = {
        "answer": found[0] if found and found[0].confident else None,
        "found": [(passage, reasons(passage)) for passage in found],
        "idle": [article for article in near_duplicates(question) if not article.is_answerable],
    }
    return render(request, "console/knowledge/found.html", context)


def verify(request: HttpRequest, article: Article, *, body_on_screen: str) -> HttpResponse:
    if article.body.split() != body_on_screen.split():
        messages.warning(request, _("Someone changed this article meanwhile. Please read it again, then verify it."))
    else:
        articles.verify(article, by=actor(request))
        messages.success(request, _("Verified. It answers customers now."))
    return redirect("admin:knowledge_article_change", article.pk)


@button(CHANGE)
def translate(request: HttpRequest, pk: int) -> HttpResponse:
    with showing_refusals(request):
        propose_translation(get_object_or_404(Article, pk=pk))
        return redirect("admin:knowledge_proposal_changelist")
    return redirect("admin:knowledge_article_change", pk)
