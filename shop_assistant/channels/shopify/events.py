"""What each Shopify webhook does to the catalogue."""

from datetime import UTC, datetime
from typing import Any

from catalog.importers.payloads import Count, Id, Moment, Payload
from catalog.importers.shopify_json import ShopifyProduct
from catalog.models import Product, Variant
from catalog.records import ProductRecord
from catalog.writer import write_orders, write_products
from infrastructure.locks import Lock
from shop_assistant.channels.shopify.orders import ShopifyOrder
from shop_assistant.channels.webhooks.models import Version
from shop_assistant.channels.webhooks.topics import Topic
from shop_assistant.channels.webhooks.versions import advance

# Shopify never brings a deleted product back.
FOR_EVER = datetime(9999, 1, 1, tzinfo=UTC)


class Deleted(Payload):
    id: Id


class InventoryLevel(Payload):
    inventory_item_id: Id
    location_id: Id
    available: Count | None = None
    updated_at: Moment | None = None


class InventoryItem(Payload):
    id: Id
    tracked: bool
    updated_at: Moment | None = None


def update_product(product: ShopifyProduct, sent_at: datetime) -> None:
    if not advance(f"shopify product {product.id}", product.updated_at, sent_at):
        return
    record = product.record()
    _keep_better_stock(record, product.updated_at, sent_at)
    write_products([record], remove_samples=True)
    if not record.lists_all_variants:
        ids = [reference.admin_graphql_api_id.rpartition("/")[2] for reference in product.variant_gids]
        Variant.objects.filter(product__handle=record.handle).exclude(external_id__in=["", *ids]).delete()


def delete_product(deleted: Deleted, sent_at: datetime) -> None:
    advance(f"shopify product {deleted.id}", FOR_EVER, sent_at)
    Product.objects.filter(source="shopify", external_id=deleted.id).update(published=False)


def update_level(level: InventoryLevel, sent_at: datetime) -> None:
    advance(f"shopify location {level.location_id}", None, sent_at)
    # One location's count is not the shop's. The total comes with the product's own update.
    if Version.objects.filter(key__startswith="shopify location ").count() > 1:
        return
    variants = Variant.objects.filter(inventory_id=level.inventory_item_id)
    if variants.exists() and advance(_stock_key(level.inventory_item_id), level.updated_at, sent_at):
        variants.update(stock=level.available, is_tracked=level.available is not None)


def update_item(item: InventoryItem, sent_at: datetime) -> None:
    if advance(f"shopify item {item.id}", item.updated_at, sent_at):
        changes = {"is_tracked": True} if item.tracked else {"is_tracked": False, "stock": None}
        Variant.objects.filter(inventory_id=item.id).update(**changes)


def update_order(order: ShopifyOrder, sent_at: datetime) -> None:
    if advance(f"shopify order {order.id}", order.updated_at, sent_at):
        write_orders([order.record()])


def _keep_better_stock(record: ProductRecord, changed_at: datetime | None, sent_at: datetime) -> None:
    """Keep a stock level that is newer than this product, and no count at all for a variant that is not tracked."""
    untracked = list(Variant.objects.filter(product__handle=record.handle, is_tracked=False))
    for variant in record.variants:
        is_newest = not variant.inventory_id or advance(_stock_key(variant.inventory_id), changed_at, sent_at)
        is_untracked = variant.is_tracked is None and any(each.options == variant.options for each in untracked)
        if is_untracked or not is_newest:
            variant.tells_stock = False


def _stock_key(inventory_id: str) -> str:
    return f"shopify stock {inventory_id}"


TOPICS: dict[str, Topic[Any]] = {
    "products/create": Topic(ShopifyProduct, update_product),
    "products/update": Topic(ShopifyProduct, update_product),
    "products/delete": Topic(Deleted, delete_product),
    "inventory_levels/update": Topic(InventoryLevel, update_level),
    "inventory_items/update": Topic(InventoryItem, update_item),
    **{
        f"orders/{event}": Topic(ShopifyOrder, update_order, Lock.ORDERS)
        for event in ("create", "updated", "paid", "cancelled", "fulfilled", "partially_fulfilled")
    },
}
