"""Where a shopper goes to see a product, and to pay."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol
from urllib.parse import quote

from catalog.models import Product, Shop, Variant

WITH_CHECKOUT = (Shop.Platform.SHOPIFY, Shop.Platform.WOOCOMMERCE)


class Line(Protocol):
    @property
    def variant(self) -> Variant: ...
    @property
    def quantity(self) -> int: ...


@dataclass
class Checkout:
    url: str = ""
    product_urls: list[str] = field(default_factory=list)
    needs_order_request: bool = False


def product_url(product: Product, shop: Shop) -> str:
    """Empty when the product has no page."""
    if product.url or product.is_sample or not shop.storefront_url:
        return product.url
    storefront, platform = shop.storefront_url.rstrip("/"), _platform(product, shop)
    if platform == Shop.Platform.SHOPIFY:
        return f"{storefront}/products/{quote(product.handle, safe='')}"
    if platform == Shop.Platform.WOOCOMMERCE and product.external_id:
        return f"{storefront}/?post_type=product&p={quote(product.external_id, safe='')}"
    return ""


def line_url(line: Line, shop: Shop) -> str:
    """Where to buy one line of a cart: a link that holds its variant and quantity, or else its product's page."""
    return _cart_url([line], shop) or product_url(line.variant.product, shop)


def checkout(lines: Iterable[Line], shop: Shop) -> Checkout:
    """One cart link where the platform allows, else a link for each line, else a bill in the chat."""
    lines = list(lines)
    if not lines:
        return Checkout()
    if url := _cart_url(lines, shop):
        return Checkout(url=url)
    urls = list(dict.fromkeys(line_url(line, shop) for line in lines))
    return Checkout(product_urls=urls) if all(urls) else Checkout(needs_order_request=True)


def _cart_url(lines: list[Line], shop: Shop) -> str:
    platform, *others = {_platform(line.variant.product, shop) for line in lines}
    have_ids = all(line.variant.external_id.isdecimal() and not line.variant.needs_product_page for line in lines)
    if others or not have_ids or not shop.storefront_url:
        return ""
    storefront = shop.storefront_url.rstrip("/")
    items = ",".join(f"{line.variant.external_id}:{line.quantity}" for line in lines)
    if platform == Shop.Platform.SHOPIFY:
        return f"{storefront}/cart/{items}"
    if platform == Shop.Platform.WOOCOMMERCE and shop.has_checkout_links:
        return f"{storefront}/checkout-link/?products={items}"
    if platform == Shop.Platform.WOOCOMMERCE and len(lines) == 1:
        # This works in every version, and whatever the shop calls its cart page.
        return f"{storefront}/?add-to-cart={lines[0].variant.external_id}&quantity={lines[0].quantity}"
    return ""


def _platform(product: Product, shop: Shop) -> str:
    return product.source or shop.platform
