"""The catalogue as other programs see it, over REST and MCP alike."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Exists, OuterRef, QuerySet

from catalog.models import Product, Shop, Variant
from catalog.offers import Offer
from catalog.search import rank
from shop_assistant.chat.answers import Json, product_json


def published() -> QuerySet[Product]:
    return Product.objects.filter(published=True)


def search(query: str, *, limit: int, for_sale: bool = False) -> list[int]:
    among = published()
    if for_sale:
        among = among.filter(Exists(Variant.objects.for_sale().filter(product=OuterRef("pk"))))
    return [hit.product_id for hit in rank(query, among=among, limit=limit)]


def products_json(ids: Sequence[int], *, for_sale: bool = False) -> list[Json]:
    shop, products = Shop.current(), Product.objects.in_bulk(ids)
    variants = defaultdict(list)
    for variant in (Variant.objects.for_sale() if for_sale else Variant.objects.priced()).filter(product__in=ids):
        variants[variant.product_id].append(variant)
    return [_product_json(Offer(products[pk], variants[pk]), shop) for pk in ids if pk in products]


def _product_json(offer: Offer, shop: Shop) -> Json:
    details = ("description", "brand", "category", "tags", "specifications", "published")
    return product_json(offer, shop) | {name: getattr(offer.product, name) for name in details}
