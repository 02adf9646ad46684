"""The gaps in the shop's knowledge, and the buttons that close them."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from memory.knowledge import gaps
from memory.knowledge.models import Article
from memory.models import Turn
from shop_assistant.console.knowledge.forms import GapForm
from shop_assistant.console.knowledge.views.editing import ADD, CHANGE, actor, showing_refusals
from shop_assistant.console.pages import button, page, render_page

PER_PAGE = 20


@page(CHANGE)
def gap_list(request: HttpRequest) -> HttpResponse:
    shown = Paginator(gaps.ranked(), PER_PAGE).get_page(request.GET.get("page"))
    return render_page(
        request,
        "console/knowledge/gaps.html",
        _("Gaps in your FAQ"),
        rows=gaps.with_nearest_articles(list(shown)),
        shown=shown,
        choices=list(Article.objects.exclude(status=Article.Status.DEPRECATED).values_list("pk", "title")),
    )


@button(ADD)
def draft(request: HttpRequest, pk: int) -> HttpResponse:
    turn, form = _submitted(request, pk)
    with showing_refusals(request):
        article = gaps.draft_from(turn, form.cleaned_data["turn_ids"], by=actor(request))
        messages.success(request, _("Write the answer, then make the article stable."))
        return redirect("admin:knowledge_article_change", article.pk)
    return redirect("admin:knowledge_article_gaps")


@button(CHANGE)
def add_phrasing(request: HttpRequest, pk: int) -> HttpResponse:
    turn, form = _submitted(request, pk)
    if article := form.cleaned_data["article"]:
        with showing_refusals(request):
            gaps.add_to(article, turn, form.cleaned_data["turn_ids"], by=actor(request))
            messages.success(request, _("Added as a phrasing of “%(title)s”.") % {"title": article.title})
    else:
        messages.error(request, _("Choose the article that answers it."))
    return redirect("admin:knowledge_article_gaps")


@button(CHANGE)
def dismiss(request: HttpRequest, pk: int) -> HttpResponse:
    _turn, form = _submitted(request, pk)
    gaps.settle(form.cleaned_data["turn_ids"])
    messages.success(request, _("Dismissed. It will come back if customers ask again."))
    return redirect("admin:knowledge_article_gaps")


def _submitted(request: HttpRequest, pk: int) -> tuple[Turn, GapForm]:
    form = GapForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    return get_object_or_404(Turn, pk=pk), form
