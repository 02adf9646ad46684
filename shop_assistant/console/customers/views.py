"""A customer's page, and what staff do there that is not about one fact."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import Count, F, OuterRef, Subquery
from django.forms import modelform_factory
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from language.text import clean
from memory.erasure import erase
from memory.export import export
from memory.graph import graph
from memory.models import Fact, Shopper, Turn
from memory.profiles import current_profile, summarise
from memory.purchases import orders_of
from memory.shoppers import set_consent
from shop_assistant.chat.bills.wording import kept_after_erasure
from shop_assistant.console import audit
from shop_assistant.console.customers.search import label
from shop_assistant.console.models import Note
from shop_assistant.console.pages import button, member, page, render_page

# How many of each kind of record the page shows, newest first. An export has them all.
LATEST = 50

NoteForm = modelform_factory(Note, fields=["text"])


@page("memory.view_shopper")
def customer(request: HttpRequest, shopper_id: int) -> HttpResponse:
    shopper = get_object_or_404(Shopper, pk=shopper_id)
    audit.log(request, audit.Action.VIEW, shopper.pk)
    return render_page(
        request,
        "console/customers/customer.html",
        label(shopper),
        **at_a_glance(shopper),
        **_history(shopper),
        graph=graph(shopper),
    )


def at_a_glance(shopper: Shopper) -> dict[str, Any]:
    """What is shown both on the customer's page and beside the chat."""
    facts = shopper.facts.current().select_related("subject", "target", "turn")
    return {
        "shopper": shopper,
        "profile": current_profile(shopper),
        "facts": facts.order_by(F("subject").asc(nulls_first=True), "-sensitive", "kind", "pk"),
        "orders": orders_of(shopper).prefetch_related("lines")[:LATEST],
        "notes": shopper.staff_notes.select_related("author").order_by("-pk"),
    }


def _history(shopper: Shopper) -> dict[str, Any]:
    past = shopper.facts.stated().exclude(pk__in=shopper.facts.current()).exclude(stance=Fact.Stance.RETRACTS)
    opening = Turn.objects.filter(conversation=OuterRef("pk"), role=Turn.Role.USER).order_by("pk").values("text")[:1]
    conversations = shopper.conversations.annotate(length=Count("turns"), opening=Subquery(opening))
    return {
        "past_facts": past.select_related("subject", "turn", "superseded_by__subject").order_by("-pk")[:LATEST],
        "has_proposals": shopper.facts.filter(awaits_review=True, forgotten_at=None).exists(),
        "earlier_profiles": shopper.profiles.order_by("-pk")[1:LATEST],
        "conversations": conversations.order_by("-last_received_at")[:LATEST],
        "consents": shopper.consents.order_by("-pk")[:LATEST],
    }


def back_to(shopper: Shopper, section: str = "") -> HttpResponse:
    return redirect(reverse("console:customer", args=[shopper.pk], fragment=section))


@button("console.add_note")
def add_note(request: HttpRequest, shopper_id: int) -> HttpResponse:
    shopper = get_object_or_404(Shopper, pk=shopper_id)
    note = Note(shopper=shopper, author=member(request))
    form = NoteForm({"text": clean(request.POST.get("text", ""))}, instance=note)
    if form.is_valid():
        form.save()
        audit.log(request, audit.Action.ADD_NOTE, shopper.pk)
    else:
        messages.error(request, str(form.errors["text"][0]))
    return back_to(shopper, "notes")


@button("console.add_note")
def delete_note(request: HttpRequest, shopper_id: int, note_id: int) -> HttpResponse:
    """Staff may delete their own notes, and admins anyone's."""
    shopper, user = get_object_or_404(Shopper, pk=shopper_id), member(request)
    notes = shopper.staff_notes.all()
    get_object_or_404(notes if user.has_perm("console.delete_note") else notes.filter(author=user), pk=note_id).delete()
    audit.log(request, audit.Action.DELETE_NOTE, shopper.pk)
    return back_to(shopper, "notes")


@button("memory.change_shopper")
def summarise_now(request: HttpRequest, shopper_id: int) -> HttpResponse:
    shopper = get_object_or_404(Shopper, pk=shopper_id)
    if summarise(shopper):
        audit.log(request, audit.Action.SUMMARISE, shopper.pk)
        messages.success(request, _("The profile is up to date."))
    else:
        messages.warning(request, _("This customer has not agreed to be remembered, so there is no profile."))
    return back_to(shopper)


@button("memory.change_shopper")
@transaction.atomic
def withdraw_consent(request: HttpRequest, shopper_id: int) -> HttpResponse:
    """Staff can pass on a customer's no. Only the customer can say yes."""
    shopper = get_object_or_404(Shopper, pk=shopper_id)
    set_consent(shopper, remember=False, remember_sensitive=False, source="staff")
    audit.log(request, audit.Action.WITHDRAW, shopper.pk)
    messages.success(request, _("Consent is withdrawn."))
    return back_to(shopper)


@button("memory.change_shopper")
def export_data(request: HttpRequest, shopper_id: int) -> HttpResponse:
    shopper = get_object_or_404(Shopper, pk=shopper_id)
    audit.log(request, audit.Action.EXPORT, shopper.pk)
    response = JsonResponse(export(shopper), json_dumps_params={"ensure_ascii": False, "indent": 2})
    response["Content-Disposition"] = str(content_disposition_header(True, f"customer-{shopper.pk}.json"))
    return response


@button("memory.delete_shopper")
@transaction.atomic
def erase_customer(request: HttpRequest, shopper_id: int) -> HttpResponse:
    shopper = get_object_or_404(Shopper, pk=shopper_id)
    if kept := kept_after_erasure(shopper):
        messages.warning(request, kept)
    erase(shopper)
    audit.log(request, audit.Action.ERASE, shopper_id)
    messages.success(request, _("The customer is erased."))
    return redirect("admin:memory_shopper_changelist")
