"""Adding, verifying, correcting and deleting a customer's facts."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from memory import editing
from memory.facts.reconcile import ConsentNeeded
from memory.facts.wording import describe
from memory.forgetting import forget_facts
from memory.forms import FactForm
from memory.models import Fact, Shopper
from shop_assistant.console import audit
from shop_assistant.console.customers.views import back_to
from shop_assistant.console.pages import button


@contextmanager
def changing(request: HttpRequest, action: audit.Action, shopper_id: int) -> Iterator[list[Fact]]:
    """Make a change and log it together, or say why it cannot be made. Facts added to the list are named."""
    saved: list[Fact] = []
    try:
        with transaction.atomic():
            yield saved
            audit.log(request, action, shopper_id)
    except editing.UnusableText as error:
        messages.error(request, str(error))
    except ConsentNeeded:
        messages.error(request, _("The customer has not agreed to have this remembered, so it was not saved."))
    else:
        what = _("Saved: %(facts)s.") % {"facts": "; ".join(map(describe, saved))} if saved else _("Done.")
        messages.success(request, " ".join([what, _("The assistant goes by this from its next answer.")]))


@button("memory.add_fact")
def add(request: HttpRequest, shopper_id: int) -> HttpResponse:
    shopper = get_object_or_404(Shopper, pk=shopper_id)
    with changing(request, audit.Action.ADD_FACT, shopper_id) as saved:
        saved.extend(editing.add_fact(shopper, request.POST.get("text", ""), author=Fact.Author.STAFF))
        if not saved:
            raise editing.UnusableText(_("That was known already, so nothing was added."))
    return back_to(shopper)


@button("memory.change_fact")
def verify(request: HttpRequest, shopper_id: int, fact_id: int) -> HttpResponse:
    fact = get_object_or_404(Fact.objects.current(), shopper=shopper_id, pk=fact_id)
    with changing(request, audit.Action.VERIFY_FACT, shopper_id):
        editing.verify_fact(fact)
    return back_to(fact.shopper)


@button("memory.change_fact")
def correct(request: HttpRequest, shopper_id: int, fact_id: int) -> HttpResponse:
    fact = get_object_or_404(Fact.objects.stated(), shopper=shopper_id, pk=fact_id)
    with changing(request, audit.Action.CORRECT_FACT, shopper_id) as saved:
        saved.extend(FactForm(fact, request.POST).save(Fact.Author.STAFF))
    return back_to(fact.shopper)


@button("memory.delete_fact")
def delete(request: HttpRequest, shopper_id: int, fact_id: int) -> HttpResponse:
    fact = get_object_or_404(Fact.objects.stated(), shopper=shopper_id, pk=fact_id)
    with changing(request, audit.Action.DELETE_FACT, shopper_id):
        forget_facts([fact])
    return back_to(fact.shopper)
