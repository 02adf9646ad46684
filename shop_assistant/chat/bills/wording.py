"""A bill, the way to pay it and its status, as plain text that every channel can show."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from catalog.models import Order, Shop, Variant
from memory.models import Shopper
from sales.cart import Cart
from sales.models import Bill, Selling
from sales.models.selling import SAMPLE_PROMPTPAY_ID
from sales.paying import promptpay_text
from sales.totals import short_of_free_shipping


def name_of(variant: Variant) -> str:
    return f"{variant.product} ({variant})" if variant.options else str(variant.product)


def only_so_many(variant: Variant, count: int) -> str:
    details = {"count": count, "item": name_of(variant)}
    return _("We have only %(count)s of %(item)s, and they are in your cart.") % details


def stock_news(cart: Cart) -> list[str]:
    gone = [_("%(item)s has sold out.") % {"item": name_of(line.variant)} for line in cart.dropped]
    return gone + [only_so_many(line.variant, line.quantity) for line in cart.reduced]


def items(bill: Bill) -> list[tuple[str, str]]:
    return [(str(line), bill.money(line.amount)) for line in bill.lines.all()]


def amounts(bill: Bill) -> list[tuple[str, str]]:
    """The rows between the lines and the total, as (label, amount)."""
    rows = []
    if bill.discount:
        label = _("Discount (%(code)s)") % {"code": bill.code} if bill.code else _("Discount")
        rows.append((label, f"−{bill.money(bill.discount)}"))
    if bill.shipping:
        rows.append((_("Shipping"), bill.money(bill.shipping)))
    else:
        is_known = bill.payment != Bill.Payment.ARRANGED or bill.staff_shipping is not None
        rows.append((_("Shipping"), _("free") if is_known else _("our staff will confirm")))
    if bill.fee:
        rows.append((_("Fee for cash on delivery"), bill.money(bill.fee)))
    return rows


def itemised(bill: Bill) -> str:
    rows = [*items(bill), *amounts(bill), (_("Total"), bill.money(bill.total))]
    return "\n".join(f"{label}: {amount}" for label, amount in rows)


def ways_to_save(bill: Bill) -> str:
    sentences = []
    if bill.code and bill.subtotal < bill.code.minimum:
        details = {"code": bill.code, "minimum": bill.money(bill.code.minimum)}
        sentences.append(_("The code %(code)s applies to purchases of %(minimum)s or more.") % details)
    if short := short_of_free_shipping(bill, Selling.in_force()):
        sentences.append(_("Add %(amount)s more and shipping is free.") % {"amount": bill.money(short)})
    return " ".join(sentences)


def destination(bill: Bill) -> str:
    recipient = ", ".join(filter(None, [bill.name, bill.phone, bill.full_address]))
    lines = [_("Deliver to: %(recipient)s") % {"recipient": recipient}]
    if bill.wants_tax_invoice:
        details = bill.tax_invoice or _("the same name and address")
        lines.append(_("Tax invoice: %(details)s") % {"details": details})
    return "\n".join(lines)


def delivery_and_payment(bill: Bill) -> str:
    return "\n".join([destination(bill), _("Payment: %(way)s") % {"way": bill.get_payment_display()}])


def how_to_pay(bill: Bill) -> str:
    selling, total = Selling.in_force(), {"total": bill.money(bill.total)}
    if bill.payment == Bill.Payment.COD:
        return _("Please pay %(total)s in cash when the parcel arrives.") % total
    if not bill.total:
        return _("There is nothing to pay. Our staff will confirm the order.")
    if bill.payment == Bill.Payment.ARRANGED or not selling.takes_transfers:
        return "\n".join([_("Our staff will tell you here how to pay."), selling.payment_note]).strip()
    accounts = {
        _("PromptPay"): promptpay_text(bill) and selling.promptpay_id,
        _("Bank account"): selling.bank_account,
        _("Account name"): selling.account_name,
    }
    lines = [_("Please transfer %(total)s, then send the slip here.") % total]
    lines += [f"{label}: {value}" for label, value in accounts.items() if value]
    if selling.promptpay_id == SAMPLE_PROMPTPAY_ID:
        lines.append(_("This is a sample account, which cannot be paid."))
    if bill.pay_by:
        deadline = date_format(bill.pay_by.astimezone(Shop.current().zone), "j M H:i")
        lines.append(_("We will hold your items until %(time)s.") % {"time": deadline})
    return "\n".join(filter(None, [*lines, selling.payment_note]))


def news(bill: Bill) -> str:
    """What to say when the bill has just reached its status."""
    details = {"number": bill.number, "total": bill.money(bill.total)}
    match bill.status:
        case Bill.Status.DRAFT if bill.missing:
            return "\n\n".join(filter(None, [itemised(bill), ways_to_save(bill), ask_for_missing(bill)]))
        case Bill.Status.DRAFT:
            paragraphs = [
                itemised(bill),
                delivery_and_payment(bill),
                ways_to_save(bill),
                _("Shall I place this order?"),
            ]
            return "\n\n".join(filter(None, paragraphs))
        case Bill.Status.AWAITING_PAYMENT | Bill.Status.CONFIRMED:
            return "\n\n".join([_("Thank you! Your order number is %(number)s.") % details, how_to_pay(bill)])
        case Bill.Status.PAYMENT_CLAIMED:
            return _("Thank you. Our staff will check your payment of %(total)s for order %(number)s.") % details
        case Bill.Status.PAID:
            return _("We have received %(total)s for order %(number)s, thank you. We are packing it now.") % details
        case Bill.Status.SHIPPED:
            return " ".join([_("Your order %(number)s is on its way.") % details, _tracking(bill)]).strip()
        case Bill.Status.DELIVERED:
            return _("Your order %(number)s has been delivered. Thank you for shopping with us.") % details
    if bill.cancelled_by == Bill.CancelledBy.EXPIRY:
        sentence = _("Order %(number)s was cancelled, as it was not paid in time. If you have paid, please tell us.")
        return sentence % details
    return _("Your order %(number)s has been cancelled.") % details


def ask_for_missing(bill: Bill) -> str:
    if {"name", "phone", "address"} <= set(bill.missing):
        return _("Where shall we send it? Please type the name, address and phone number, all in one message.")
    names = {
        "name": _("the recipient's name"),
        "phone": _("a phone number"),
        "address": _("the full address"),
        "postcode": _("the postcode"),
    }
    missing = [name for name in bill.missing if name != "postcode" or bill.address]
    return _("To deliver it, I still need: %(details)s.") % {"details": ", ".join(names[name] for name in missing)}


def kept_after_erasure(shopper: Shopper) -> str:
    """For whoever erases a shopper. Empty when no order is open."""
    if numbers := ", ".join(shopper.bills.open().order_by("pk").values_list("number", flat=True)):
        sentence = _(
            "Still open: %(numbers)s. The shop keeps the name, phone and address on an order "
            "until it is delivered or cancelled, and then erases them."
        )
        return sentence % {"numbers": numbers}
    return ""


def status(order: Order | Bill) -> str:
    sentence = _("Order %(number)s: %(status)s.") % {"number": order.number, "status": order.get_status_display()}
    return f"{sentence} {_tracking(order)}".strip()


def _tracking(order: Order | Bill) -> str:
    tracking = " ".join(filter(None, [order.tracking_number, order.tracking_url]))
    return _("Tracking: %(tracking)s") % {"tracking": tracking} if tracking else ""
