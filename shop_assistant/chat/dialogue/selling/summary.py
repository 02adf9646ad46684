"""What a reply says about the cart after every handler has run: its total, the next step, and any warning."""

from django.utils.translation import gettext as _

from catalog.models import Variant
from language.reader.meaning import Act, Context, Meaning
from sales.cart import Cart, read_cart
from sales.models import Bill, BillLine
from shop_assistant.chat.avoidances import avoidances_in, conflicts
from shop_assistant.chat.bills.warnings import warnings_for
from shop_assistant.chat.bills.wording import name_of, stock_news
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.selling.checkout import show_bill


def sum_up(scene: Scene) -> None:
    response = scene.response
    has_new_avoidance = bool(avoidances_in(response.remembered))
    if not (response.shows_cart or response.bill_id or has_new_avoidance):
        return
    cart = read_cart(scene.turn.shopper)
    if response.shows_cart and not (response.bill_id or response.choices or scene.state.context):
        _show_cart(scene, cart)
    variants = [line.variant for line in cart.lines]
    if response.bill_id or has_new_avoidance:
        variants += _not_yet_shipped(scene)
    if warnings := warnings_for(scene.facts, variants):
        response.used_facts += [fact for variant in variants for fact in conflicts(scene.facts, variant)]
        response.notices.append("\n".join(warnings))
        response.shows_cart = response.shows_cart or (has_new_avoidance and bool(cart.lines))


def _show_cart(scene: Scene, cart: Cart) -> None:
    if not cart.lines:
        scene.reply("cart", *stock_news(cart), _("Your cart is empty."), final=True)
        return
    if scene.context in (Context.BILL, Context.ADDRESS):
        show_bill(scene, cart)
        return
    lines = [
        f"{line.quantity} × {name_of(line.variant)}: {scene.shop.money(line.variant.current_price * line.quantity)}"
        for line in cart.lines
    ]
    contents = [] if scene.response.text and len(lines) == 1 else [_("In your cart:"), *lines]
    total = _("The items come to %(total)s. Shall we check out?") % {"total": scene.shop.money(cart.total)}
    scene.reply("cart", "\n".join([*stock_news(cart), *contents, total]), final=True)
    scene.state.question = "check out"
    scene.response.choices.append(Choice(_("Check out"), _("Check out"), Meaning({Act.CHECKOUT: 1})))


def _not_yet_shipped(scene: Scene) -> list[Variant]:
    ordered = BillLine.objects.filter(bill__shopper=scene.turn.shopper, bill__status__in=Bill.NOT_SHIPPED)
    return [line.variant for line in ordered.select_related("variant__product") if line.variant]
