"""From a cart to an order: the total, where to send it, how to pay, and the shopper's yes."""

from typing import Any

from django.utils.translation import gettext as _

from language.reader.meaning import Act, Context, Kind, Meaning
from sales import steps
from sales.addresses import last_address
from sales.cart import Cart, read_cart
from sales.discounts import find_code
from sales.drafts import draft_of, open_draft, totals_for, ways_to_pay
from sales.errors import BillChanged, SaleError
from sales.models import Bill
from sales.storefront import way_to_check_out
from shop_assistant.chat.bills import notices, wording
from shop_assistant.chat.dialogue.articles import answer_from_articles, try_articles
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.selling import adding, orders
from shop_assistant.chat.dialogue.selling.details import details_given

ABOUT_PAYING = {Kind.CASH_ON_DELIVERY, Kind.TRANSFER, Kind.INVOICE}
# Below this, the bill is shown again with its button.
SURE_OF_AGREEING = 0.8


def check_out(scene: Scene) -> None:
    cart = read_cart(scene.turn.shopper)
    if not cart.lines and _has_a_product_in_mind(scene):
        adding.add(scene)
        cart = read_cart(scene.turn.shopper)
    elif (scene.question == "new address" or not (cart.lines or Act.ADD in scene.meaning.acts)) and orders.amend(scene):
        return
    if cart.lines and not way_to_check_out(cart, scene.shop).needs_order_request:
        show_bill(scene, cart)
        return
    draft = draft_of(scene.turn.shopper)
    details = details_given(scene, draft) | _code_given(scene)
    if not cart.lines or scene.state.context:
        _keep_for_later(scene, details)
    elif scene.question == "bill" and _changes_nothing(scene, draft, details):
        answer_bill(scene, True)
    else:
        show_bill(scene, cart, details)


def answer_check_out(scene: Scene, agrees: bool) -> None:
    if agrees:
        check_out(scene)
    else:
        scene.reply("cart", _("All right. It stays in your cart while you look around."), final=True)


def answer_bill(scene: Scene, agrees: bool) -> None:
    shopper, (pk, version) = scene.turn.shopper, scene.state.bill_shown or (0, 0)
    is_sure = max(scene.meaning.acts.values()) >= SURE_OF_AGREEING
    if not agrees:
        scene.state.context = Context.CART
        scene.reply("bill", _("Nothing has been ordered. What would you like to change?"), final=True)
    elif is_sure and (bill := shopper.bills.filter(pk=pk, status=Bill.Status.DRAFT).first()):
        _agree(scene, bill, version)
    elif (cart := read_cart(shopper)).lines:
        show_bill(scene, cart)
    elif not orders.amend(scene):
        scene.response.shows_cart = True


def answer_tax_invoice(scene: Scene, agrees: bool) -> None:
    """Asked for the details, the shopper only says yes (to those for delivery) or no (to the invoice)."""
    if (cart := read_cart(scene.turn.shopper)).lines:
        show_bill(scene, cart, {"wants_tax_invoice": agrees})


def show_bill(scene: Scene, cart: Cart, details: dict[str, Any] | None = None) -> None:
    scene.response.shows_cart = True
    if not (way := way_to_check_out(cart, scene.shop)).needs_order_request:
        total = _("The items come to %(total)s.") % {"total": scene.shop.money(cart.total)}
        link = _("You can pay here: %(link)s") % {"link": " ".join([way.url] if way.url else way.product_urls)}
        scene.state.context = Context.CART
        scene.reply("cart", *wording.stock_news(cart), total, link, final=True)
        return
    bill = open_draft(scene.conversation, **details or {})
    remarks = [*wording.stock_news(cart), _refusal_of_payment(bill, details or {})]
    if not bill.address and (saved := last_address(scene.conversation)):
        given = {name: value for name, value in bill.recipient.items() if value}
        bill = open_draft(scene.conversation, used_memory=True, **saved.recipient | given)
        remarks.append(_("I have used the same address as last time. To change it, just send the new one."))
    elif Kind.SAME_ADDRESS in scene.meaning.kinds and not bill.address:
        remarks.append(_("Sorry, I have no earlier address of yours."))
    if Kind.INVOICE in scene.meaning.kinds and bill.missing:
        remarks.append(_("I have noted that you would like a tax invoice."))
    scene.response.bill_id, scene.response.shows_cart = bill.pk, False
    scene.response.asks_order_details = bool(bill.missing)
    notices.expect_answer(scene.state, bill)
    scene.reply("bill", *remarks, final=True)
    _ask_next(scene, bill, details or {})


def _ask_next(scene: Scene, bill: Bill, details: dict[str, Any]) -> None:
    if bill.missing and scene.context is Context.ADDRESS and details and details.keys() <= set(Bill.FIELDS):
        scene.reply("bill", wording.ask_for_missing(bill))
    elif (
        not bill.missing
        and details.get("wants_tax_invoice")
        and Kind.INVOICE in scene.meaning.kinds
        and not bill.tax_invoice
    ):
        scene.state.context, scene.state.question = Context.ADDRESS, "tax invoice"
        scene.reply("bill", _("Please send the name, address and tax ID for the tax invoice."))
        same = _("The same name and address")
        scene.response.choices = [Choice(same, same, Meaning({Act.YES: 1}))]
    else:
        scene.reply("bill", wording.news(bill))
        scene.response.choices = [] if bill.missing else _buttons(bill)


def _buttons(bill: Bill) -> list[Choice]:
    buttons = [Choice(_("Place the order"), _("Place the order"), Meaning({Act.YES: 1}))]
    for way in (way for way in ways_to_pay(bill) if way != bill.payment):
        label = f"{way.label}: {bill.money(totals_for(bill, way).total)}"
        kind = Kind.CASH_ON_DELIVERY if way == Bill.Payment.COD else Kind.TRANSFER
        buttons.append(Choice(label, str(way.label), Meaning({Act.CHECKOUT: 1}, frozenset([kind]))))
    return buttons


def _agree(scene: Scene, bill: Bill, version: int) -> None:
    try:
        steps.agree(bill, version=version, client_address=scene.address)
    except SaleError as error:
        scene.reply("bill", str(error), final=True)
        if (cart := read_cart(scene.turn.shopper)).lines and isinstance(error, BillChanged):
            show_bill(scene, cart)
        elif cart.lines:
            notices.expect_answer(scene.state, bill)
        else:
            scene.response.shows_cart = True
        return
    notices.alert_of_order(bill)
    orders.show_order(scene, bill, wording.news(bill))


def _changes_nothing(scene: Scene, draft: Bill | None, details: dict[str, Any]) -> bool:
    """Asked whether to place the order, "go ahead" or "send me the QR code" is a yes. A question is not."""
    meaning = scene.meaning
    asked_about = ABOUT_PAYING | {Kind.SAME_ADDRESS} if draft and draft.used_memory else ABOUT_PAYING
    only_agrees = meaning.acts.keys() == {Act.CHECKOUT} and meaning.kinds <= asked_about
    gives_more = any(vars(meaning.delivery).values()) or meaning.discount_code or meaning.items
    is_same = draft is not None and all(getattr(draft, name) == value for name, value in details.items())
    return only_agrees and is_same and not gives_more


def _has_a_product_in_mind(scene: Scene) -> bool:
    """Asking for the total of the one product on show chooses it."""
    names_one = any(item.name for item in scene.meaning.items)
    is_on_show = scene.context is Context.PRODUCTS and len(scene.state.focus) == 1
    return Act.ADD not in scene.meaning.acts and (names_one or is_on_show or scene.context is Context.VARIANT)


def _code_given(scene: Scene) -> dict[str, Any]:
    try:
        return {"code": find_code(text, scene.turn.shopper)} if (text := scene.meaning.discount_code) else {}
    except SaleError as error:
        scene.reply("bill", str(error), final=True)
        return {}


def _refusal_of_payment(bill: Bill, details: dict[str, Any]) -> str:
    if details.get("payment", bill.payment) == bill.payment:
        return ""
    if bill.payment == Bill.Payment.ARRANGED:
        return _("Our staff will tell you how you can pay once the order is placed.")
    if details["payment"] == Bill.Payment.COD:
        return _("Sorry, cash on delivery is not available for this order.")
    return _("Sorry, we take only cash on delivery.")


def _keep_for_later(scene: Scene, details: dict[str, Any]) -> None:
    """There is nothing to bill yet."""
    if details:
        open_draft(scene.conversation, **details)
    if scene.response.text:
        return
    if details.keys() - {"payment", "wants_tax_invoice"}:
        scene.reply("bill", _("Thank you, I have noted that. What would you like to order?"), final=True)
    elif scene.meaning.kinds & ABOUT_PAYING:
        answer_from_articles(scene)
    elif not try_articles(scene):
        scene.reply("cart", _("Your cart is empty. Tell me what you are looking for."), final=True)
