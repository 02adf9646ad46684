"""Changes shown as diffs: those made, which can be reverted, and those proposed."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from memory.knowledge import articles, proposals
from memory.knowledge.models import Article, Proposal, Revision
from shop_assistant.console.knowledge.views.editing import CHANGE, VIEW, actor, showing_refusals
from shop_assistant.console.pages import button, page, render_page

PER_PAGE = 20


@page(VIEW)
def history(request: HttpRequest, article: Article | None) -> HttpResponse:
    if article is None:
        raise Http404
    revisions = article.revisions.order_by("-pk")
    shown = Paginator(revisions, PER_PAGE).get_page(request.GET.get("page"))
    # One more than is shown, for the last to be compared with.
    listed = list(revisions[(shown.number - 1) * PER_PAGE :][: PER_PAGE + 1])
    befores = [*(revision.document for revision in listed[1:]), ""]
    rows = [
        (each, articles.diff(before, each.document)) for each, before in zip(listed[:PER_PAGE], befores, strict=False)
    ]
    return render_page(request, "console/knowledge/history.html", _("History"), article=article, rows=rows, shown=shown)


@button(CHANGE)
def revert(request: HttpRequest, pk: int) -> HttpResponse:
    revision = get_object_or_404(Revision, pk=pk)
    with showing_refusals(request):
        articles.revert(revision, by=actor(request))
        messages.success(request, _("The article is back as it was then."))
    return redirect("admin:knowledge_article_history", revision.article_id)


@page(VIEW)
def proposal_list(request: HttpRequest) -> HttpResponse:
    shown = Paginator(Proposal.objects.select_related("article"), PER_PAGE).get_page(request.GET.get("page"))
    return render_page(
        request,
        "console/knowledge/proposals.html",
        _("Proposed changes"),
        rows=[(proposal, proposals.diff(proposal)) for proposal in shown],
        shown=shown,
        draft_count=Article.objects.filter(status=Article.Status.DRAFT).count(),
    )


@button(CHANGE)
def accept(request: HttpRequest, pk: int) -> HttpResponse:
    with showing_refusals(request):
        proposals.accept(get_object_or_404(Proposal, pk=pk), by=actor(request))
        messages.success(request, _("The article has been changed."))
    return redirect("admin:knowledge_proposal_changelist")


@button(CHANGE)
def reject(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(Proposal, pk=pk).delete()
    messages.success(request, _("The article stays as it is."))
    return redirect("admin:knowledge_proposal_changelist")
