"""What webhooks show about the shop that its export does not: the tax that it adds, and its version."""

import re
from decimal import Decimal

from catalog.importers.markup import plain_text
from catalog.importers.sheets import Row
from catalog.importers.values import money
from catalog.models import Shop

VERSION = re.compile(r"WooCommerce/(\d{1,3})\.")
FIRST_WITH_CHECKOUT_LINKS = 10
AMOUNT = re.compile(r"\d+(?:[.,'\s]\d+)*")
HIGHEST_TAX = 30


def note_version(user_agent: str) -> None:
    if found := VERSION.match(user_agent):
        is_new = int(found[1]) >= FIRST_WITH_CHECKOUT_LINKS
        Shop.objects.filter(pk=Shop.current().pk).exclude(has_checkout_links=is_new).update(has_checkout_links=is_new)


def shown_tax(price: Decimal | None, price_html: str) -> Decimal | None:
    """By what percent the price on the storefront is above the one entered. `None` if it cannot be told."""
    # During a sale the old price comes first, and the one to pay is marked as inserted.
    found = AMOUNT.search(plain_text(price_html[max(price_html.find("<ins"), 0) :]))
    shown = found and money(Row("", {"price": found[0]}, {}), "price")
    if not (price and shown):
        return None
    percent = (shown / price - 1) * 100
    return percent if 0 <= percent <= HIGHEST_TAX else None
