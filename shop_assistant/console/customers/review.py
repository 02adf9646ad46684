"""The queue of a model's proposals that conflict with facts a person has confirmed."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from memory import editing
from memory.models import Fact
from shop_assistant.console import audit
from shop_assistant.console.customers.facts import changing
from shop_assistant.console.customers.search import name_of
from shop_assistant.console.pages import button, page, render_page

PER_PAGE = 25


def proposals() -> QuerySet[Fact]:
    return Fact.objects.filter(awaits_review=True, forgotten_at=None)


@page("memory.change_fact")
def queue(request: HttpRequest) -> HttpResponse:
    waiting = proposals().select_related("shopper", "subject", "turn").annotate(name=name_of("shopper")).order_by("pk")
    shown = Paginator(waiting, PER_PAGE).get_page(request.GET.get("page"))
    shopper_ids = {proposal.shopper_id for proposal in shown}
    audit.log(request, audit.Action.VIEW, *shopper_ids)
    current = Fact.objects.current().filter(shopper__in=shopper_ids).select_related("subject")
    rows = [(proposal, [fact for fact in current if _stands_against(fact, proposal)]) for proposal in shown]
    return render_page(request, "console/customers/review.html", _("Facts to review"), rows=rows, shown=shown)


def _stands_against(fact: Fact, proposal: Fact) -> bool:
    about_the_same = (fact.shopper_id, fact.subject_id) == (proposal.shopper_id, proposal.subject_id)
    same_slot = (fact.slot, fact.scope) == (proposal.slot, proposal.scope)
    return about_the_same and fact.is_confirmed and (same_slot or fact.value == proposal.value)


@button("memory.change_fact")
def accept(request: HttpRequest, fact_id: int) -> HttpResponse:
    proposal = get_object_or_404(proposals(), pk=fact_id)
    with changing(request, audit.Action.ACCEPT, proposal.shopper_id):
        editing.accept_proposal(proposal)
    return redirect("console:review")


@button("memory.change_fact")
def reject(request: HttpRequest, fact_id: int) -> HttpResponse:
    proposal = get_object_or_404(proposals(), pk=fact_id)
    with changing(request, audit.Action.REJECT, proposal.shopper_id):
        editing.reject_proposal(proposal)
    return redirect("console:review")
