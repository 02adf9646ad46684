"""A Shopify product as JSON: the storefront's products.json, the admin API and webhooks all have this shape."""

import json
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from pydantic import ValidationError

from catalog.importers import values
from catalog.importers.grouping import Progress
from catalog.importers.markup import plain_text
from catalog.importers.payloads import Count, Id, MaybeMoney, Moment, Payload, Several, explained
from catalog.importers.shopify_csv import priced, real_options
from catalog.importers.text_files import encoding_of, open_text
from catalog.records import BadInput, ProductRecord, Skipped, VariantRecord, storable


class ShopifyVariant(Payload):
    id: Id | None = None
    sku: str | None = None
    price: MaybeMoney = None
    compare_at_price: MaybeMoney = None
    option1: str | None = None
    option2: str | None = None
    option3: str | None = None
    available: bool | None = None
    inventory_item_id: Id | None = None
    inventory_quantity: Count | None = None
    inventory_management: str | None = None
    inventory_policy: str | None = None

    def record(self, option_names: list[str]) -> VariantRecord:
        names = option_names + [f"Option {n}" for n in range(len(option_names) + 1, 4)]
        chosen = zip(names, (self.option1 or "", self.option2 or "", self.option3 or ""), strict=False)
        variant = VariantRecord(
            external_id=self.id,
            inventory_id=self.inventory_item_id,
            sku=self.sku or "" if self.has("sku") else None,
            options=real_options(chosen) if self.has("option1") else None,
            stock_if_tracked=self.inventory_quantity,
            backorders=self.inventory_policy == "continue" if self.inventory_policy else None,
            is_available=self.available,
            is_tracked=bool(self.inventory_management) if self.has("inventory_management") else None,
        )
        if variant.is_tracked is False:
            variant.stock = None
        return priced(variant, self.price, self.compare_at_price)


class Option(Payload):
    name: str


class Image(Payload):
    src: str


class VariantReference(Payload):
    admin_graphql_api_id: str


class ShopifyProduct(Payload):
    id: Id | None = None
    handle: str
    title: str | None = None
    body_html: str | None = None
    vendor: str | None = None
    product_type: str | None = None
    tags: str | Several[str] | None = None
    status: str | None = None
    published_at: Moment | None = None
    updated_at: Moment | None = None
    options: Several[Option | str] = []
    images: Several[Image | str] = []
    variants: Several[ShopifyVariant] = []
    # A webhook details only the first hundred variants, and lists them all here.
    variant_gids: Several[VariantReference] = []

    def record(self, place: str = "") -> ProductRecord:
        names = [option if isinstance(option, str) else option.name for option in self.options]
        images = [image if isinstance(image, str) else image.src for image in self.images]
        is_on_storefront = self.published_at is not None or not self.has("published_at")
        has_status = self.has("status") or self.has("published_at")
        return ProductRecord(
            handle=self.handle,
            external_id=self.id,
            title=self.title,
            description=plain_text(self.body_html or "") if self.has("body_html") else None,
            brand=self.vendor,
            category=self.product_type,
            tags=self.tags if isinstance(self.tags, list) else values.listed(self.tags),
            image=values.web_address(images[0]) if images else "" if self.has("images") else None,
            published=is_on_storefront and self.status in (None, "active") if has_status else None,
            source="shopify",
            variants=[variant.record(names) for variant in self.variants],
            lists_all_variants=bool(self.variants) and len(self.variant_gids) <= len(self.variants),
            place=place,
        )


def is_json(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(200).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return start[:1] == b"{" or (start[:1] == b"[" and start[1:].lstrip()[:1] in (b"{", b"[", b"]"))


def read(path: Path, progress: Progress) -> Iterator[ProductRecord | Skipped]:
    products = _products(path)
    for number, product in enumerate(products, 1):
        place = _("Product %(number)d") % {"number": number}
        try:
            yield ShopifyProduct.model_validate(storable(product)).record(place)
        except ValidationError as error:
            raise explained(error, place) from error
        except RecursionError:
            raise BadInput(_("The JSON is nested too deeply."), place) from None
        progress(number, len(products))


def _products(path: Path) -> list[Any]:
    with open_text(path, encoding_of(path.read_bytes())) as file:
        text = unicodedata.normalize("NFC", file.read())
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(_("The file is not valid JSON: %(problem)s.") % {"problem": error}) from error
    if isinstance(document, dict):
        document = [document["product"]] if "product" in document else document.get("products")
    if not isinstance(document, list):
        raise BadInput(_("The JSON has no list of “products”, as Shopify's products.json does."))
    return document
