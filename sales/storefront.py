"""Whether a cart is paid for on the shop's own website, or billed in the chat."""

from catalog import links
from catalog.models import Shop
from sales.cart import Cart
from sales.models import Selling


def way_to_check_out(cart: Cart, shop: Shop) -> links.Checkout:
    """Shopify and WooCommerce keep their checkout. Other product pages serve until the shop takes payment here."""
    way = links.checkout(cart.lines, shop)
    on_platform = any((line.variant.product.source or shop.platform) in links.WITH_CHECKOUT for line in cart.lines)
    if way.product_urls and not on_platform and Selling.current().is_set_up:
        return links.Checkout(needs_order_request=True)
    return way
