"""What staff do to a bill or to the settings. Each change is logged, and those whom it concerns are told."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.db import transaction
from django.forms import model_to_dict
from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from catalog.models import Shop
from sales import steps
from sales.cart import read_cart
from sales.editing import edit
from sales.errors import BillChanged, SaleError
from sales.models import Bill, Selling
from sales.storefront import way_to_check_out
from shop_assistant.chat.bills import wording
from shop_assistant.chat.bills.notices import closing_calls_about_payment, tell_shopper
from shop_assistant.chat.handoff.alerts import alert_staff
from shop_assistant.chat.handoff.staff import hand_back
from shop_assistant.console import audit
from shop_assistant.console.models import AuditEntry
from shop_assistant.console.pages import member

Action = audit.Action

STEPS: dict[str, Callable[..., None]] = {
    Action.PAID: steps.mark_paid,
    Action.NOT_PAID: steps.reject_payment,
    Action.COD: steps.confirm_cash_on_delivery,
    Action.PACK: steps.pack,
    Action.SHIP: steps.ship,
    Action.DELIVER: steps.deliver,
    Action.CANCEL: partial(steps.cancel, by=Bill.CancelledBy.STAFF),
}
UNANNOUNCED = (Action.PACK, Action.DELIVER)
WHERE_MONEY_GOES = {"promptpay_id", "bank_account", "account_name", "payment_note"}


def take_step(request: HttpRequest, bill: Bill, step: str, *, version: int, note: str = "", **details: str) -> None:
    """Raises `SaleError` and changes nothing if the step cannot be taken."""
    with _as_shown(bill, version), closing_calls_about_payment(bill):
        STEPS[step](bill, **details)
        if step not in UNANNOUNCED:
            tell_shopper(bill, text=lazy(_payment_not_found, str)(bill) if step == Action.NOT_PAID else "", note=note)
        audit.log(request, Action(step), bill.shopper_id, detail=f"{bill.number}, {bill.money(bill.total)}")


def edit_bill(request: HttpRequest, bill: Bill, *, version: int, send: bool, **changes: Any) -> bool:
    """Returns whether the shopper has been asked to agree, as they always are when an order's cost has changed."""
    with _as_shown(bill, version):
        was_placed = bill.status != Bill.Status.DRAFT
        edit(bill, **changes)
        if changes.get("staff_discount", 0) > bill.subtotal:
            raise SaleError(_("The discount is more than the items cost."))
        if bill.version != version:
            audit.log(request, Action.EDIT_BILL, bill.shopper_id, detail=f"{bill.number}, {bill.money(bill.total)}")
        if must_agree := bill.status == Bill.Status.DRAFT and (send or was_placed):
            _ask_to_agree(request, bill, was_placed=was_placed)
    return must_agree


@transaction.atomic
def save_selling(selling: Selling, *, username: str) -> None:
    stored, _is_new = Selling.objects.select_for_update().get_or_create(id=1)
    selling.save()
    old, new = model_to_dict(stored), model_to_dict(selling)
    if changed := [field for field in Selling._meta.fields if old[field.name] != new[field.name]]:
        lines = (f"{each.verbose_name}: {_shown(old[each.name])} → {_shown(new[each.name])}" for each in changed)
        AuditEntry.objects.create(username=username, action=Action.PAYMENT_SETTINGS, detail="; ".join(lines))
    if WHERE_MONEY_GOES & {field.name for field in changed}:
        subject = format_lazy(_("{name} changed where customers' payments go"), name=username)
        alert_staff(subject, reverse("admin:console_auditentry_changelist"))


def _shown(value: object) -> object:
    return "–" if value in (None, "") else value


@contextmanager
def _as_shown(bill: Bill, version: int) -> Iterator[None]:
    """A second click, or a page from before someone else's change, names an older version."""
    with steps.locked(bill, Bill.Status.values):
        if bill.version != version:
            sentence = _("%(number)s has changed since the page was opened, and is now: %(status)s. Please check it.")
            raise BillChanged(sentence % {"number": bill.number, "status": bill.get_status_display()})
        yield


def _ask_to_agree(request: HttpRequest, bill: Bill, *, was_placed: bool) -> None:
    if not bill.lines.exists():
        raise SaleError(_("The bill has no items. Add one, or cancel the order."))
    cart = read_cart(bill.shopper) if bill.shopper and bill.missing else None
    if cart and not way_to_check_out(cart, Shop.current()).needs_order_request:
        raise SaleError(_("Fill in the delivery details first. The assistant would send the customer to your website."))
    if bill.conversation:
        # The assistant takes the address and the yes, which it cannot do while staff hold the chat.
        hand_back(bill.conversation, staff=member(request), quietly=True)
    tell_shopper(bill, text=lazy(_order_changed, str)(bill) if was_placed else "")


def _payment_not_found(bill: Bill) -> str:
    sorry = _("Sorry, we could not find your payment for order %(number)s. If you have paid, please ask our staff.")
    return "\n\n".join([sorry % {"number": bill.number}, wording.how_to_pay(bill)])


def _order_changed(bill: Bill) -> str:
    changed = _("Our staff have changed order %(number)s. Please check it again before you pay.")
    return "\n\n".join([changed % {"number": bill.number}, wording.news(bill)])
