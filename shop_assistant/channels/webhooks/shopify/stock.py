"""Shopify tells stock in three ways: a product's totals, one location's count, and whether an item is tracked."""

from datetime import datetime, timedelta

from django.db.models import Sum
from django.db.models.functions import Coalesce

from catalog.importers.payloads import Count, Id, Moment, Payload
from catalog.models import Variant
from catalog.records import UNSAID, ProductRecord
from catalog.writer import set_stock
from shop_assistant.channels.webhooks.models import StockLevel
from shop_assistant.channels.webhooks.topics import TooEarly
from shop_assistant.channels.webhooks.versions import advance

# A location's count and the product's total tell of the same change at nearly the same time. The total is surer.
SAME_CHANGE = timedelta(seconds=5)


class InventoryLevel(Payload):
    inventory_item_id: Id
    location_id: Id
    available: Count | None = None
    updated_at: Moment | None = None


class InventoryItem(Payload):
    id: Id
    tracked: bool
    updated_at: Moment | None = None


def update_level(level: InventoryLevel, sent_at: datetime) -> None:
    """One location's count is not the total, unless the locations heard from are known to hold all of it."""
    item = level.inventory_item_id
    if not advance(f"shopify level {item} {level.location_id}", level.updated_at, sent_at):
        return
    variants = Variant.objects.filter(inventory_id=item)
    if level.available is None:
        set_stock(variants, None, is_tracked=False)
        return
    before = _known_count(item)
    StockLevel.objects.update_or_create(item=item, location=level.location_id, defaults={"count": level.available})
    after = _known_count(item) or 0
    for stock in variants.values_list("stock", flat=True)[:1]:
        changed_at = (level.updated_at or sent_at) - SAME_CHANGE
        if stock is None or ((before == stock or after > stock) and advance(_stock_key(item), changed_at, sent_at)):
            set_stock(variants, after, is_tracked=True)


def update_item(item: InventoryItem, sent_at: datetime) -> None:
    variants = Variant.objects.filter(inventory_id=item.id)
    if not variants.exists():
        raise TooEarly(f"Inventory item {item.id} is not in the catalogue.")
    if not advance(f"shopify item {item.id}", item.updated_at, sent_at):
        return
    if item.tracked:
        variants.filter(is_tracked=False).update(stock=Coalesce("stock", _known_count(item.id) or 0))
        variants.update(is_tracked=True)
    else:
        set_stock(variants, None, is_tracked=False)


def drop_old_counts(record: ProductRecord, changed_at: datetime | None, sent_at: datetime) -> None:
    """A product that arrives late must not undo a newer count."""
    for variant in record.variants:
        if variant.inventory_id and not advance(_stock_key(variant.inventory_id), changed_at, sent_at):
            variant.stock, variant.stock_if_tracked, variant.is_available = UNSAID, None, None


def _known_count(item: str) -> int | None:
    count: int | None = StockLevel.objects.filter(item=item).aggregate(total=Sum("count"))["total"]
    return count


def _stock_key(item: str) -> str:
    return f"shopify stock {item}"
