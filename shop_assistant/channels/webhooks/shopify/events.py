"""What each Shopify webhook does to the catalogue."""

from datetime import UTC, datetime
from typing import Any

from catalog.importers.payloads import Id, Payload
from catalog.importers.shopify_json import ShopifyProduct
from catalog.models import Product, Variant
from catalog.writer import set_published, write_orders, write_products
from infrastructure.locks import Lock
from shop_assistant.channels.webhooks.shopify.orders import ShopifyOrder
from shop_assistant.channels.webhooks.shopify.stock import (
    InventoryItem,
    InventoryLevel,
    drop_old_counts,
    update_item,
    update_level,
)
from shop_assistant.channels.webhooks.topics import Topic
from shop_assistant.channels.webhooks.versions import advance

# Shopify never brings a deleted product back.
FOR_EVER = datetime(9999, 1, 1, tzinfo=UTC)


class Deleted(Payload):
    id: Id


def update_product(product: ShopifyProduct, sent_at: datetime) -> None:
    if not advance(f"shopify product {product.id}", product.updated_at, sent_at):
        return
    record = product.record()
    drop_old_counts(record, product.updated_at, sent_at)
    write_products([record], remove_samples=True)
    if len(product.variant_gids) > len(product.variants):
        ids = [reference.admin_graphql_api_id.rpartition("/")[2] for reference in product.variant_gids]
        Variant.objects.filter(product__handle=record.handle).exclude(external_id__in=["", *ids]).delete()


def delete_product(deleted: Deleted, sent_at: datetime) -> None:
    advance(f"shopify product {deleted.id}", FOR_EVER, sent_at)
    set_published(Product.objects.filter(source="shopify", external_id=deleted.id), published=False)


def update_order(order: ShopifyOrder, sent_at: datetime) -> None:
    if advance(f"shopify order {order.id}", order.updated_at, sent_at):
        write_orders([order.record()])


TOPICS: dict[str, Topic[Any]] = {
    "products/create": Topic(ShopifyProduct, update_product),
    "products/update": Topic(ShopifyProduct, update_product),
    "products/delete": Topic(Deleted, delete_product),
    "inventory_levels/update": Topic(InventoryLevel, update_level),
    "inventory_items/create": Topic(InventoryItem, update_item),
    "inventory_items/update": Topic(InventoryItem, update_item),
    **{
        f"orders/{event}": Topic(ShopifyOrder, update_order, Lock.ORDERS)
        for event in ("create", "updated", "paid", "cancelled", "fulfilled", "partially_fulfilled")
    },
}
