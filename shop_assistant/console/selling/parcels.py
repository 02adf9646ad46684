"""Many bills at once: packing slips, the courier's sheet, and tracking numbers."""

import re
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.models import Shop
from catalog.records import BadInput
from sales import couriers
from sales.errors import SaleError
from sales.models import Bill, Selling
from shop_assistant.console import audit
from shop_assistant.console.pages import button, page, render_page
from shop_assistant.console.selling.changes import take_step
from shop_assistant.console.selling.forms import CourierForm, TrackingListForm
from shop_assistant.console.selling.queue import redirect_to_queue
from shop_assistant.console.spreadsheets import excel_response

# A ticked bill is sent as its id and version, and for shipping its tracking number.
CHOSEN = re.compile(r"([0-9]{1,18}):([0-9]{1,9}):?([A-Z0-9-]{0,40})")


@button("orders.view_bill")
def packing_slips(request: HttpRequest) -> HttpResponse:
    if not (bills := _to_send(request)):
        return _none_chosen(request)
    sender = Selling.current().sender or Shop.current().name
    return render(request, "console/selling/packing_slips.html", {"bills": bills, "sender": sender})


@button("orders.view_bill")
def courier_sheet(request: HttpRequest) -> HttpResponse:
    if not (bills := _to_send(request)):
        return _none_chosen(request)
    header = [_("Order number"), _("Name"), _("Phone"), _("Address"), _("Postcode"), _("Cash on delivery")]
    header += [_("Items"), _("Note for packing"), _("Tracking number")]
    return excel_response(f"parcels-{timezone.localdate()}", header, map(_row, bills))


@button("orders.change_bill")
def pack(request: HttpRequest) -> HttpResponse:
    if not (chosen := _chosen(request)):
        return _none_chosen(request)
    if done := sum(_try_step(request, bill, audit.Action.PACK, version=version) for bill, version, _none in chosen):
        messages.success(request, _("Marked as packed: %(count)d.") % {"count": done})
    return redirect_to_queue("")


@page("orders.change_bill")
def tracking(request: HttpRequest) -> HttpResponse:
    return _tracking_page(request, TrackingListForm.for_member(request))


@button("orders.change_bill")
def preview_tracking(request: HttpRequest) -> HttpResponse:
    form, matches = TrackingListForm(request.POST, request.FILES), []
    try:
        if form.is_valid():
            form.remember_courier(request)
            matches = couriers.match_lines([*form.cleaned_data["lines"].splitlines(), *_uploaded_lines(form)])
    except BadInput as error:
        form.add_error(None, str(error))
    return _tracking_page(request, form, matches=matches, usable=sum(not match.problem for match in matches))


@button("orders.change_bill")
def ship(request: HttpRequest) -> HttpResponse:
    form, done = CourierForm(request.POST), 0
    if not (form.is_valid() and (chosen := _chosen(request))):
        return _none_chosen(request)
    for bill, version, number in chosen:
        url = couriers.tracking_url(form.cleaned_data["courier"], number)
        done += _try_step(request, bill, audit.Action.SHIP, version=version, tracking_number=number, tracking_url=url)
    if done:
        messages.success(request, _("Marked as shipped: %(count)d. The customers have been told.") % {"count": done})
    return redirect_to_queue("ship")


def _chosen(request: HttpRequest) -> list[tuple[Bill, int, str]]:
    sent = [found for text in request.POST.getlist("bill") if (found := CHOSEN.fullmatch(text))]
    bills = Bill.objects.prefetch_related("lines").in_bulk([int(each[1]) for each in sent])
    return [(bills[int(each[1])], int(each[2]), each[3]) for each in sent if int(each[1]) in bills]


def _to_send(request: HttpRequest) -> list[Bill]:
    """Never one that was cancelled since the page was opened."""
    bills = [bill for bill, *_rest in _chosen(request) if bill.status in (*Bill.TO_SHIP, Bill.Status.SHIPPED)]
    audit.log(request, audit.Action.EXPORT, *{bill.shopper_id for bill in bills}, detail=_("Delivery address"))
    return bills


def _try_step(request: HttpRequest, bill: Bill, step: str, **details: Any) -> bool:
    try:
        take_step(request, bill, step, **details)
    except SaleError as error:
        messages.warning(request, str(error))
        return False
    return True


def _row(bill: Bill) -> list[object]:
    address = " ".join(bill.address.split()).removesuffix(bill.postcode).rstrip(" ,")
    to_collect = bill.total if bill.payment == Bill.Payment.COD else None
    items = ", ".join(map(str, bill.lines.all()))
    phone = couriers.phone_digits(bill.phone)
    return [bill.number, bill.name, phone, address, bill.postcode, to_collect, items, bill.note, bill.tracking_number]


def _uploaded_lines(form: TrackingListForm) -> list[str]:
    if not (upload := form.cleaned_data["sheet"]):
        return []
    with NamedTemporaryFile() as file:
        file.write(upload.read())
        file.flush()
        return list(couriers.lines_of_sheet(Path(file.name)))


def _tracking_page(request: HttpRequest, form: TrackingListForm, **context: Any) -> HttpResponse:
    return render_page(request, "console/selling/tracking.html", _("Add tracking numbers"), form=form, **context)


def _none_chosen(request: HttpRequest) -> HttpResponse:
    messages.warning(request, _("Tick at least one order that is ready to be sent."))
    return redirect_to_queue("")
