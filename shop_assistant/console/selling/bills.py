"""One bill: its page, its editing, and the buttons that move it on."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from memory.models import Conversation
from sales.drafts import open_draft
from sales.errors import BillChanged, SaleError
from sales.models import Bill
from shop_assistant.chat.bills import wording
from shop_assistant.chat.handoff.staff import HeldByColleague
from shop_assistant.console import audit
from shop_assistant.console.pages import button, page, render_page
from shop_assistant.console.selling import changes
from shop_assistant.console.selling.forms import BillForm, ShipForm, StepForm
from shop_assistant.console.selling.products import conflicts_in_words, find_offers
from shop_assistant.console.selling.queue import TABS, redirect_to_queue, with_details

MOST_VARIANTS_FOUND = 60


@page("orders.view_bill")
def show(request: HttpRequest, bill_id: int) -> HttpResponse:
    bill = _bill(bill_id)
    if bill.shopper_id:
        audit.log_unless_recent(request, audit.Action.VIEW, bill.shopper_id)
    return _bill_page(request, bill, BillForm(bill))


@button("orders.change_bill")
def open_for_chat(request: HttpRequest, conversation_id: int) -> HttpResponse:
    """A bill is never opened in a group, where others would see the address."""
    conversation = get_object_or_404(Conversation, pk=conversation_id, is_group=False)
    return redirect("console:bill", open_draft(conversation).pk)


@button("orders.change_bill")
def edit(request: HttpRequest, bill_id: int) -> HttpResponse:
    bill = _bill(bill_id)
    form = BillForm(bill, request.POST)
    # Enter in any box presses the first button, which is Search.
    if "find" in request.POST and request.POST.get("q"):
        return _with_products_found(request, bill, form)
    if not form.is_valid():
        return _bill_page(request, bill, form)
    version, send = form.cleaned_data["version"], "send" in request.POST
    try:
        is_sent = changes.edit_bill(request, bill, version=version, send=send, **form.changes())
    except BillChanged as change:
        messages.warning(request, str(change))
        return _bill_page(request, bill := _bill(bill_id), BillForm(bill, **form.typed()))
    except (SaleError, HeldByColleague) as error:
        messages.error(request, str(error))
        return _bill_page(request, _bill(bill_id), form)
    sent = _("The customer has been asked to agree to this bill. The assistant will take their answer.")
    messages.success(request, sent if is_sent else _("Saved."))
    return redirect("console:bill", bill_id)


@button("orders.change_bill")
def take_step(request: HttpRequest, bill_id: int) -> HttpResponse:
    bill, step = _bill(bill_id), request.POST.get("step", "")
    form, shipping = StepForm(request.POST), ShipForm(request.POST)
    try:
        if step not in changes.STEPS or not form.is_valid():
            raise SaleError(_("That did not work. Please reload the page and try again."))
        changes.take_step(request, bill, step, **form.cleaned_data, **_details(request, step, shipping))
    except SaleError as error:
        messages.warning(request, str(error))
    else:
        messages.success(request, f"{bill.number}: {audit.Action(step).label}")
    if (tab := request.POST.get("tab")) in (*TABS, "all"):
        return redirect_to_queue(tab)
    return redirect("console:bill", bill_id)


def _details(request: HttpRequest, step: str, shipping: ShipForm) -> dict[str, Any]:
    if step != audit.Action.SHIP:
        return {}
    if not shipping.is_valid():
        raise SaleError(" ".join(f"{shipping[name].label}: {errors[0]}" for name, errors in shipping.errors.items()))
    shipping.remember_courier(request)
    return shipping.tracking()


def _with_products_found(request: HttpRequest, bill: Bill, form: BillForm) -> HttpResponse:
    if not (offers := find_offers(request.POST.get("q", ""))):
        messages.info(request, _("No product on sale was found."))
    found = [variant for offer in offers for variant in offer.variants]
    return _bill_page(request, bill, BillForm(bill, form.data, offered=found[:MOST_VARIANTS_FOUND]))


def _bill_page(request: HttpRequest, bill: Bill, form: BillForm) -> HttpResponse:
    warnings = conflicts_in_words(bill.conversation, [[variant] for variant, _field in form.items])
    context: dict[str, Any] = {
        "bill": bill,
        "amounts": wording.amounts(bill),
        "form": form if bill.status in (Bill.Status.DRAFT, *Bill.NOT_SHIPPED) else None,
        "items": [(*item, warning) for item, warning in zip(form.items, warnings, strict=True)],
        "ship_form": ShipForm.for_member(request, tracking_number=bill.tracking_number),
    }
    return render_page(request, "console/selling/bill.html", bill.number, **context)


def _bill(bill_id: int) -> Bill:
    return get_object_or_404(with_details(Bill.objects.all()), pk=bill_id)
