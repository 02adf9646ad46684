"""Product cards, as a Flex carousel."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from catalog.links import product_url
from catalog.models import Shop
from catalog.offers import Offer
from shop_assistant.channels.line.layout.parts import GREY, Json, bubble, flex, link, tap, words
from shop_assistant.channels.line.product_pictures import picture_url

# With the length of each text limited too, a full carousel stays under LINE's 50 KB.
MAX_REASONS = 3
MAX_OPTIONS = 3


def carousel(offers: Sequence[Offer], *, reply_id: int) -> Json:
    shop = Shop.current()
    cards = [_card(offer, shop, reply_id) for offer in offers]
    return flex(", ".join(offer.product.title for offer in offers), {"type": "carousel", "contents": cards})


def _card(offer: Offer, shop: Shop, reply_id: int) -> Json:
    product, prices = offer.product, offer.prices
    body = [
        *([words(_("Nearest match"), size="xs", color=GREY)] if offer.nearest else []),
        words(product.title, weight="bold", maxLines=3),
        words(" – ".join(map(shop.money, sorted({prices[0], prices[-1]}))), size="lg"),
        *(words(values, size="xs", color=GREY) for values in _options(offer)[:MAX_OPTIONS]),
        *(words(f"✓ {reason}", size="xs", color="#1b7a43") for reason in offer.reasons[:MAX_REASONS]),
    ]
    actions = [
        tap(_("Add to cart"), "add", product=product.pk, reply=reply_id),
        link(_("See details"), product_url(product, shop)),
    ]
    card = bubble(body, actions, size="kilo")
    if url := picture_url(product):
        card["hero"] = {"type": "image", "url": url, "size": "full", "aspectRatio": "4:3", "aspectMode": "cover"}
    return card


def _options(offer: Offer) -> list[str]:
    """Such as "S · M · L", for each option."""
    return [
        " · ".join(dict.fromkeys(variant.options[name] for variant in offer.variants if name in variant.options))
        for name in offer.variants[0].options
    ]
