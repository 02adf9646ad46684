"""Orders already placed: where they are, paying for them, changing them and cancelling them."""

from typing import Any

from django.utils.translation import gettext as _

from catalog.models import Order
from language.reader.meaning import Act, Context, Kind, Meaning
from memory.purchases import orders_of
from sales import steps
from sales.attempts import TooManyAttempts
from sales.cart import read_cart
from sales.editing import edit, reopen
from sales.errors import SaleError
from sales.lookup import find_order
from sales.models import Bill
from sales.paying import unpaid_bill
from shop_assistant.chat.bills import notices, wording
from shop_assistant.chat.dialogue.calling_staff import staff_button
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.selling.details import details_given
from shop_assistant.chat.handoff.models import Handoff

ORDERS_LISTED = 2


def answer_about_order(scene: Scene) -> None:
    kinds = scene.meaning.kinds
    if Kind.CANCEL in kinds:
        _ask_to_cancel(scene)
    elif Kind.CHANGE in kinds:
        _change(scene)
    elif scene.conversation.is_group:
        scene.reply("order", _("Please ask me about orders in a private chat."), final=True)
    elif not scene.response.calls_staff:
        _tell_status(scene)


def report_payment(scene: Scene) -> None:
    """The shopper's word never marks a bill as paid."""
    bill = _own_bill(scene) if scene.meaning.order_number else unpaid_bill(scene.turn.shopper)
    if bill and bill.status in Bill.UNPAID:
        steps.claim_paid(bill)
        scene.response.bill_id = bill.pk
        scene.call_staff(Handoff.Reason.PAYMENT, wording.news(bill))
    else:
        scene.call_staff(Handoff.Reason.PAYMENT, _("Thank you. Our staff will check the payment."))


def show_order(scene: Scene, bill: Bill, *paragraphs: str) -> None:
    scene.response.bill_id = bill.pk
    notices.expect_answer(scene.state, bill)
    scene.reply("order", "\n\n".join(filter(None, paragraphs)), final=True)
    if bill.status == Bill.Status.AWAITING_PAYMENT and bill.pay_by:
        scene.response.choices = [Choice(_("I have paid"), _("I have paid"), Meaning({Act.PAID: 1}))]


def amend(scene: Scene) -> bool:
    """Takes details, or a question about paying, that come after the order. Whether there was an order for them."""
    if (bill := _own_bill(scene)) is None or bill.status not in Bill.NOT_SHIPPED:
        return False
    details = {name: value for name, value in details_given(scene, bill).items() if getattr(bill, name) != value}
    if not (details or scene.meaning.discount_code):
        how_to_pay = wording.how_to_pay(bill) if bill.shopper_may_change else ""
        show_order(scene, bill, wording.status(bill), wording.itemised(bill), how_to_pay)
    elif not bill.shopper_may_change:
        _call_staff(scene)
    elif "payment" in details or scene.meaning.discount_code:
        offer_to_reopen(scene)
    else:
        _edit(scene, bill, details)
    return True


def offer_to_reopen(scene: Scene) -> bool:
    """Whether there was an order to change."""
    if (bill := _own_bill(scene)) is None or bill.status not in Bill.NOT_SHIPPED:
        return False
    if bill.shopper_may_change:
        question = _("Order %(number)s is already placed. Shall I put it back in your cart, so that you can change it?")
        _confirm(scene, bill, "reopen order", question, yes=_("Yes, change it"))
    else:
        _call_staff(scene)
    return True


def ask_to_empty_cart(scene: Scene) -> None:
    scene.reply("cart", _("Nothing in your cart has been ordered yet. Shall I empty it?"), final=True)
    scene.ask("empty cart", yes=_("Yes, empty it"), no=_("No, keep it"))
    scene.state.context = Context.CONFIRM


def answer_change(scene: Scene, agrees: bool) -> None:
    if _confirmed(scene, agrees):
        offer_to_reopen(scene)


def answer_reopen(scene: Scene, agrees: bool) -> None:
    if bill := _confirmed(scene, agrees):
        try:
            reopen(bill)
        except SaleError:
            _call_staff(scene)
            return
        notices.alert_of_order(bill)
        scene.response.shows_cart = True
        scene.reply("cart", _("It is back in your cart, and no longer ordered. Tell me what to change."), final=True)


def answer_cancel(scene: Scene, agrees: bool) -> None:
    if bill := _confirmed(scene, agrees):
        try:
            steps.cancel(bill, by=Bill.CancelledBy.SHOPPER)
        except SaleError:
            _call_staff(scene)
            return
        notices.alert_of_order(bill)
        show_order(scene, bill, wording.news(bill))


def _own_bill(scene: Scene) -> Bill | None:
    """The one named, else the one that the last question was about, else the latest that is open."""
    bills = scene.turn.shopper.bills.placed().order_by("agreed_at")
    if number := scene.meaning.order_number:
        key = Order.key_of(number)
        return bills.filter(number__in=[key, f"CHAT-{key}"]).last()
    if scene.question == "new address":
        return bills.filter(pk=scene.state.order_in_question).last()
    return bills.open().last()


def _ask_to_cancel(scene: Scene) -> None:
    bill, is_ordering = _own_bill(scene), scene.context in (Context.CART, Context.ADDRESS, Context.BILL)
    if is_ordering and not scene.meaning.order_number and read_cart(scene.turn.shopper).lines:
        ask_to_empty_cart(scene)
    elif bill and bill.shopper_may_change and not scene.response.calls_staff:
        question = _("Shall I cancel order %(number)s, for %(total)s?")
        _confirm(scene, bill, "cancel order", question, yes=_("Yes, cancel it"))
    elif bill and bill.status == Bill.Status.CANCELLED:
        scene.reply("order", wording.status(bill), final=True)
    else:
        _call_staff(scene)


def _change(scene: Scene) -> None:
    bill = _own_bill(scene)
    if bill is None or not bill.shopper_may_change or scene.response.calls_staff:
        _call_staff(scene)
    elif details_given(scene, bill):
        amend(scene)
    elif scene.meaning.items:
        offer_to_reopen(scene)
    else:
        _ask_for_address(scene, bill, _("To change where it goes, just send the new address or phone number."))
        other = _("Change the items or payment")
        scene.response.choices = [Choice(other, other, Meaning({Act.YES: 1}))]


def _edit(scene: Scene, bill: Bill, details: dict[str, Any]) -> None:
    try:
        edit(bill, **details)
    except SaleError:
        _ask_for_address(scene, bill, _("Please send the whole address, with its postcode."))
        return
    updated = _("I have updated order %(number)s.") % {"number": bill.number}
    show_order(scene, bill, f"{updated}\n{wording.destination(bill)}")


def _ask_for_address(scene: Scene, bill: Bill, sentence: str) -> None:
    state = scene.state
    state.context, state.question, state.order_in_question = Context.ADDRESS, "new address", bill.pk
    scene.reply("order", wording.status(bill), sentence, final=True)


def _confirm(scene: Scene, bill: Bill, question: str, sentence: str, *, yes: str) -> None:
    scene.state.order_in_question = bill.pk
    scene.reply("order", sentence % {"number": bill.number, "total": bill.money(bill.total)}, final=True)
    scene.ask(question, yes=yes, no=_("No, keep it"))


def _confirmed(scene: Scene, agrees: bool) -> Bill | None:
    bill = scene.turn.shopper.bills.filter(pk=scene.state.order_in_question).first()
    if not (bill and agrees):
        scene.reply("order", _("All right, your order stays as it is."), final=True)
    return bill if agrees else None


def _call_staff(scene: Scene) -> None:
    scene.call_staff(Handoff.Reason.ORDER, _("Only our staff can change or cancel that order, so I will ask them."))


def _tell_status(scene: Scene) -> None:
    """Orders that are known to be the shopper's need no proof."""
    own = orders_of(scene.turn.shopper).select_related("bill")
    if number := scene.meaning.order_number:
        own = own.filter(key__in=[Order.key_of(number), f"CHAT-{Order.key_of(number)}"])
    gives_contact = scene.context is Context.ORDER and (scene.meaning.email or scene.meaning.delivery.phone)
    orders = [] if gives_contact and not number else list(own[:ORDERS_LISTED])
    if not orders:
        scene.reply("order", _look_up(scene), final=True)
        if scene.state.context is Context.ORDER:
            scene.response.choices.append(staff_button())
        return
    text, bill = "\n".join(map(_status, orders)), getattr(orders[0], "bill", None)
    if bill and bill.status == Bill.Status.AWAITING_PAYMENT:
        show_order(scene, bill, text, wording.how_to_pay(bill))
    else:
        scene.reply("order", text, final=True)


def _look_up(scene: Scene) -> str:
    state, meaning = scene.state, scene.meaning
    state.order_number = meaning.order_number or state.order_number
    contact, state.context = meaning.email or meaning.delivery.phone, Context.ORDER
    if not state.order_number:
        return _("Please tell me the order number, and the email or phone number that you ordered with.")
    if not contact:
        return _("And the email or phone number that you ordered with?")
    try:
        order = find_order(
            number=state.order_number, contact=contact, shopper=scene.turn.shopper, address=scene.address
        )
    except TooManyAttempts:
        return _("That was too many tries. Please try again later, or ask for our staff.")
    if order is None:
        return _("I couldn't match that number and contact. Please check both.")
    state.order_number, state.context = "", Context.ANSWER
    return _status(order)


def _status(order: Order) -> str:
    """A bill knows more than its order does, such as that the payment is being checked."""
    return wording.status(getattr(order, "bill", order))
