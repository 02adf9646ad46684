"""Putting the variant that is meant in the cart, or showing the cart."""

from django.utils.translation import gettext as _

from language.reader.meaning import Act, Context, Item
from sales.cart import add_to_cart
from shop_assistant.chat.dialogue.cart.wording import item_name, show_cart
from shop_assistant.chat.dialogue.products import presenting, searching
from shop_assistant.chat.dialogue.products.avoidances import conflicts_today
from shop_assistant.chat.dialogue.products.meant import products_meant
from shop_assistant.chat.dialogue.scene import Scene


def handle_cart(scene: Scene) -> None:
    if Act.ADD not in scene.meaning.acts:
        show_cart(scene)
        return
    for item in scene.meaning.items or [Item()]:
        offers = products_meant(scene, item)
        variants = [variant for offer in offers for variant in offer.variants]
        if not offers or offers[0].nearest:
            searching.search(scene)
        elif len(variants) > 1 or conflicts_today(scene, variants[0]):
            presenting.show(scene, offers)
            scene.state.context = Context.VARIANT
            scene.reply("cart", _("Which one shall I add?"), final=True)
        else:
            added = add_to_cart(scene.conversation.shopper, variants[0], item.quantity or 1)
            details = {"count": added, "item": item_name(variants[0])}
            show_cart(scene, _("Added %(count)s × %(item)s to your cart.") % details)
