"""Bills by what is to be done with them."""

from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Prefetch, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from language.text import clean
from memory.models import Picture
from sales.models import Bill, Slip
from shop_assistant.console import audit
from shop_assistant.console.pages import page, render_page
from shop_assistant.console.selling.forms import ShipForm

PAGE_LENGTH = 50
_AWAITED = Q(status=Bill.Status.AWAITING_PAYMENT)
# Without a deadline, the shopper has not been told how to pay, or has nothing to pay.
TABS = {
    "check": (_("Check payment"), Q(status=Bill.Status.PAYMENT_CLAIMED) | (_AWAITED & Q(pay_by=None))),
    "pack": (_("To pack"), Q(status__in=Bill.TO_SHIP, packed_at=None)),
    "ship": (_("To ship"), Q(status__in=Bill.TO_SHIP, packed_at__isnull=False)),
    "unpaid": (_("Awaiting payment"), _AWAITED & Q(pay_by__isnull=False)),
}
TO_DO = ("check", "pack", "ship")


def tab_counts() -> dict[str, int]:
    counts = {name: Count("pk", filter=condition) for name, (_title, condition) in TABS.items()}
    return Bill.objects.filter(status__in=Bill.NOT_SHIPPED).aggregate(**counts)


def count_to_do() -> int:
    counts = tab_counts()
    return sum(counts[name] for name in TO_DO)


def with_details(bills: QuerySet[Bill]) -> QuerySet[Bill]:
    same = Slip.objects.filter(fingerprint=OuterRef("fingerprint")).exclude(bill=OuterRef("bill"))
    slips = Slip.objects.annotate(
        also_for=Subquery(same.values("bill__number")[:1]),
        has_picture=Exists(Picture.objects.filter(turn=OuterRef("turn"))),
    )
    return bills.select_related("code").prefetch_related("lines", Prefetch("slips", slips))


@page("orders.view_bill")
def queue(request: HttpRequest) -> HttpResponse:
    counts, query = tab_counts(), clean(request.GET.get("q", ""))[:100]
    tab = "all" if query else request.GET.get("tab") or next((name for name in TO_DO if counts[name]), "check")
    bills = Bill.objects.filter(TABS[tab][1]).order_by("agreed_at", "pk") if tab in TABS else _found(query)
    if query:
        audit.log(request, audit.Action.SEARCH, None)
    return render_page(
        request,
        "console/selling/queue.html",
        capfirst(_("bills")),
        tabs=[*((name, title, counts[name]) for name, (title, _condition) in TABS.items()), ("all", _("All"), 0)],
        tab=tab,
        query=query,
        bills=Paginator(with_details(bills), PAGE_LENGTH).get_page(request.GET.get("page")),
        ship_form=ShipForm.for_member(request),
    )


def redirect_to_queue(tab: str) -> HttpResponse:
    return redirect(reverse("admin:orders_bill_changelist", query={"tab": tab}))


def _found(query: str) -> QuerySet[Bill]:
    found = Q(number__icontains=query) | Q(name__icontains=query) | Q(tracking_number__iexact=query)
    digits = query.replace(" ", "").replace("-", "")
    if digits.isascii() and digits.isdecimal():
        found |= Q(phone__regex="[^0-9]*".join(digits))
    return Bill.objects.placed().filter(found).order_by("-agreed_at", "-pk")
