"""What each WooCommerce webhook does to the catalogue."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from catalog.importers.payloads import Id, Payload
from catalog.models import Product, Shop, Variant
from catalog.records import ProductRecord
from catalog.writer import set_published, set_stock, write_orders, write_products
from infrastructure.locks import Lock
from shop_assistant.channels.webhooks.models import Version
from shop_assistant.channels.webhooks.topics import TooEarly, Topic
from shop_assistant.channels.webhooks.versions import advance, changed_since
from shop_assistant.channels.webhooks.woocommerce.orders import WooOrder
from shop_assistant.channels.webhooks.woocommerce.products import WooProduct
from shop_assistant.channels.webhooks.woocommerce.storefront import shown_tax
from shop_assistant.chat.handoff.alerts import alert_staff


class Deleted(Payload):
    id: Id


def update_product(product: WooProduct, sent_at: datetime) -> None:
    if not advance(_key(product.id), product.date_modified_gmt, sent_at):
        return
    if product.type == "variation":
        _update_variation(product)
        return
    write_products([product.record(_tax(product))], remove_samples=True)
    if product.type == "variable":
        _follow_parent(product, product.date_modified_gmt or sent_at)


def delete_product(deleted: Deleted, sent_at: datetime) -> None:
    advance(_key(deleted.id), None, sent_at)
    if not set_published(_products().filter(external_id=deleted.id), published=False):
        _variants().filter(external_id=deleted.id).delete()


def restore_product(product: WooProduct, sent_at: datetime) -> None:
    # A deletion has no date, so one that arrived late looks newer than the restoration that followed it.
    if not _products().filter(external_id=product.id, published=True).exists():
        Version.objects.filter(key=_key(product.id)).delete()
    product.status = product.status or "publish"
    update_product(product, sent_at)


def update_order(order: WooOrder, sent_at: datetime) -> None:
    if "draft" not in order.status and advance(f"woocommerce order {order.id}", order.date_modified_gmt, sent_at):
        write_orders([order.record()])


def _update_variation(variation: WooProduct) -> None:
    if variation.status not in (None, "publish"):
        _variants().filter(external_id=variation.id).delete()
        return
    if (parent := _products().filter(external_id=variation.parent_id).first()) is None:
        raise TooEarly(f"Product {variation.parent_id} is not in the catalogue.")
    variant = variation.variant(
        {each.name: each.option for each in variation.attributes if each.option}, _tax(variation)
    )
    # An attribute left as "any" is missing or empty here, so only its siblings and the export can tell.
    is_partial = any(not each.option for each in variation.attributes) or any(
        each.needs_product_page or len(each.options) > len(variation.attributes) for each in parent.variants.all()
    )
    variant.needs_product_page = is_partial if variation.has("attributes") else None
    write_products([ProductRecord(handle=parent.handle, title=None, variants=[variant], lists_all_variants=False)])


def _follow_parent(parent: WooProduct, changed_at: datetime) -> None:
    variants = _variants().filter(product__external_id=parent.id)
    if parent.manage_stock:
        # No webhook is sent for the variations that use their parent's count.
        takes_backorders = parent.stock_status != "outofstock" and parent.backorders not in (None, "no")
        set_stock(
            variants.exclude(is_tracked=True), parent.stock_quantity, shares_stock=True, backorders=takes_backorders
        )
    elif parent.manage_stock is False:
        set_stock(
            variants.filter(shares_stock=True), 0 if parent.stock_status == "outofstock" else None, shares_stock=False
        )
    if parent.has("variations"):
        unlisted = list(variants.exclude(external_id__in=parent.variations).values_list("external_id", flat=True))
        newer = changed_since([_key(each) for each in unlisted], changed_at)
        variants.filter(external_id__in=[each for each in unlisted if _key(each) not in newer]).delete()


def _tax(product: WooProduct) -> Decimal:
    """The percent that the storefront adds to this product's price. The standard rate is kept for imports."""
    shop, shown = Shop.current(), shown_tax(product.price, product.price_html)
    if shown is None:
        return shop.added_tax if product.has_standard_tax else Decimal(0)
    # A shown price is rounded, so a small difference from the known rate is no change.
    if product.has_standard_tax and abs(shown - shop.added_tax) >= 1:
        Shop.objects.filter(pk=shop.pk).update(added_tax=Decimal(round(shown * 2)) / 2)
        subject = _("The tax that WooCommerce adds has changed. Import your products again to correct their prices.")
        alert_staff(subject, reverse("admin:catalog_importjob_add"))
    return shown


def _products() -> QuerySet[Product]:
    return Product.objects.filter(source="woocommerce")


def _variants() -> QuerySet[Variant]:
    return Variant.objects.filter(product__source="woocommerce")


def _key(product_id: str) -> str:
    return f"woocommerce product {product_id}"


TOPICS: dict[str, Topic[Any]] = {
    "product.created": Topic(WooProduct, update_product),
    "product.updated": Topic(WooProduct, update_product),
    "product.restored": Topic(WooProduct, restore_product),
    "product.deleted": Topic(Deleted, delete_product),
    **{f"order.{event}": Topic(WooOrder, update_order, Lock.ORDERS) for event in ("created", "updated", "restored")},
}
