"""The shop's data as a model sees it. Whatever it is shown here also becomes what its reply may state or choose."""

import json
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from catalog.links import product_url
from catalog.models import Shop
from catalog.offers import Offer
from memory.knowledge.search import Passage
from sales.cart import Cart
from shop_assistant.chat.answers import Json
from shop_assistant.chat.writing.guard import Grounds, figures_in, numbers_in

# In bytes, which follow tokens more closely than characters do. The products of one search share theirs.
LISTINGS_BYTES, LONGEST_LISTING_BYTES = 4200, 1800
OPTIONS_BYTES = 150
ARTICLES_BYTES = 3000
PRICES_A_PRODUCT = 6


def as_data(value: Json) -> str:
    """JSON in which no text can close the tag around it."""
    return json.dumps(_filled(value), ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


class Briefing:
    def __init__(self, shop: Shop, grounds: Grounds) -> None:
        self.shop = shop
        self.grounds = grounds
        # All that the model may choose from, by the number that it knows each by.
        self.offers: dict[int, Offer] = {}
        self.passages: dict[int, Passage] = {}

    def text(self, text: str) -> str:
        """Its numbers may be repeated, but not as prices."""
        self.grounds.figures |= figures_in(text)
        return text

    def shoppers_text(self, text: str) -> str:
        self.grounds.budgets |= numbers_in(text)
        return self.text(text)

    def products(self, offers: Sequence[Offer]) -> list[Json]:
        room = min(LONGEST_LISTING_BYTES, LISTINGS_BYTES // max(len(offers), 1))
        return [self._product(offer, room) for offer in offers]

    def articles(self, passages: Sequence[Passage]) -> list[Json]:
        """The first, and as many more as fit whole: half an article may leave out the exception."""
        articles: list[Json] = []
        room = ARTICLES_BYTES
        for passage in {passage.article_id: passage for passage in passages if passage.text}.values():
            if (room := room - len(f"{passage.title}{passage.text}".encode())) < 0 and articles:
                break
            self.passages[number := len(self.passages) + 1] = passage
            self.grounds.add_article(f"{passage.title}\n{passage.text}")
            articles.append({"n": number, "title": self.text(passage.title), "text": self.text(passage.text)})
        return articles

    def cart(self, cart: Cart) -> Json | None:
        if not cart.lines:
            return None
        for line in cart.lines:
            price = line.variant.current_price
            self.grounds.add_product(line.variant.product.title, [price, price * line.quantity])
        self.grounds.sums.add((self.shop.currency, cart.total))
        lines = [self.text(f"{line.quantity} x {line.variant.product.title} {line.variant}") for line in cart.lines]
        return {"lines": lines, "total": self.shop.money(cart.total)}

    def _product(self, offer: Offer, room: int) -> Json:
        product = offer.product
        # One that is found again keeps its number, and the variants that it was first found with.
        known = (number for number, other in self.offers.items() if other.product.pk == product.pk)
        offer = self.offers.setdefault(number := next(known, len(self.offers) + 1), offer)
        options: dict[Decimal, list[str]] = defaultdict(list)
        for variant in offer.variants:
            options[variant.current_price].append("/".join(variant.options.values()))
        was = max((variant.price for variant in offer.variants if variant.price > variant.current_price), default=None)
        self.grounds.add_product(product.title, [*options, *filter(None, [was])])
        self.grounds.add_link(product_url(product, self.shop))
        specifications = "; ".join(f"{name}: {value}" for name, value in product.specifications.items())
        specifications = _clip(specifications, max(room // 2, room - len(product.description.encode())))
        listing = {
            "n": number,
            "title": self.text(product.title),
            "in_stock": [
                f"{self.shop.money(price)} {self.text(_clip(', '.join(names), OPTIONS_BYTES))}".strip()
                for price, names in sorted(options.items())[:PRICES_A_PRODUCT]
            ],
            "was": self.shop.money(was) if was else "",
            "specifications": self.text(specifications),
            "about": self.text(_clip(product.description, room - len(specifications.encode()))),
            "only_the_nearest": offer.nearest,
        }
        return _filled(listing)


def _filled(value: Json) -> Json:
    return {name: part for name, part in value.items() if part}


def _clip(text: str, size: int) -> str:
    whole = " ".join(text.split()).encode()
    return whole.decode() if len(whole) <= size else whole[:size].decode(errors="ignore") + "…"
