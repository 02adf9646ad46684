"""The shop's data as a model sees it. Whatever it is shown here also becomes what its reply may state."""

import json
from decimal import Decimal

from catalog.links import checkout, product_url
from catalog.models import Order, Shop, Variant
from catalog.offers import Offer
from memory.knowledge.search import Passage
from sales.cart import Cart
from shop_assistant.chat.answers import MAX_CARDS, Json
from shop_assistant.chat.writing.guard import Grounds, figures_in, numbers_in

DESCRIPTION_CHARACTERS = 300
VARIANTS_A_PRODUCT = 8


def as_data(value: Json) -> str:
    """JSON in which no text can close the tag around it."""
    filled = {name: part for name, part in value.items() if part not in ("", [], None)}
    return json.dumps(filled, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


class Briefing:
    def __init__(self, shop: Shop, grounds: Grounds) -> None:
        self.shop = shop
        self.grounds = grounds
        # The only variants that the model may put in the cart: code has chosen them, or the shopper has.
        self.variants: dict[int, Variant] = {}

    def text(self, text: str) -> str:
        """Its numbers may be repeated, but not as prices."""
        self.grounds.figures |= figures_in(text)
        return text

    def shoppers_text(self, text: str) -> str:
        self.grounds.budgets |= numbers_in(text)
        return text

    def products(self, offers: list[Offer]) -> list[Json]:
        return [self._product(offer) for offer in offers[:MAX_CARDS]]

    def article(self, passage: Passage) -> Json:
        self.grounds.add_article(passage.text)
        return {"title": self.text(passage.title), "text": self.text(passage.text)}

    def cart(self, cart: Cart) -> Json | None:
        if not cart.lines:
            return None
        lines = [
            {
                "title": self.text(line.variant.product.title),
                **self._variant(line.variant),
                "quantity": self.text(str(line.quantity)),
                "subtotal": self._sum(line.variant.current_price * line.quantity),
            }
            for line in cart.lines
        ]
        self.grounds.add_link(checkout(cart.lines, self.shop).url)
        return {"lines": lines, "total": self._sum(cart.total)}

    def order(self, order: Order) -> Json:
        self.grounds.add_link(order.tracking_url)
        return {
            "number": self.text(order.number),
            "placed": self.text(order.placed_at.astimezone(self.shop.zone).date().isoformat()),
            "status": order.get_status_display(),
            "tracking_number": self.text(order.tracking_number),
            "tracking_link": order.tracking_url,
        }

    def _product(self, offer: Offer) -> Json:
        product = offer.product
        self.grounds.add_product(product.title, offer.prices)
        self.grounds.add_link(product_url(product, self.shop))
        return {
            "title": self.text(product.title),
            "about": self.text(product.description[:DESCRIPTION_CHARACTERS]),
            "variants": [self._variant(variant) for variant in offer.variants[:VARIANTS_A_PRODUCT]],
            "why": [self.text(reason) for reason in offer.reasons],
            **({"only_the_nearest": True} if offer.nearest else {}),
        }

    def _variant(self, variant: Variant) -> Json:
        self.variants[variant.pk] = variant
        self.grounds.add_product(variant.product.title, [variant.current_price])
        price = self.shop.money(variant.current_price)
        return {"variant": variant.pk, "options": self.text(str(variant)), "price": price}

    def _sum(self, amount: Decimal) -> str:
        self.grounds.sums.add((self.shop.currency, amount))
        return self.shop.money(amount)
