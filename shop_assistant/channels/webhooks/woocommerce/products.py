from decimal import Decimal
from typing import Literal

from catalog.importers.markup import unescaped
from catalog.importers.other_columns import OtherColumns
from catalog.importers.payloads import Count, Id, MaybeMoney, Moment, Payload, Several
from catalog.importers.shopify_json import Image
from catalog.importers.values import web_address
from catalog.importers.woocommerce_csv import attribute_specifications, describe, handle_of, simple_options, with_tax
from catalog.records import ProductRecord, VariantRecord


class Term(Payload):
    name: str


class Attribute(Payload):
    name: str
    variation: bool = False
    visible: bool = True
    # A product lists its options, and a variation names one.
    options: Several[str] = []
    option: str = ""


class WooProduct(Payload):
    """A product or one of its variations: they come under the same topic."""

    id: Id
    parent_id: Id = "0"
    type: str = "simple"
    name: str = ""
    sku: str | None = None
    status: str | None = None
    catalog_visibility: str = "visible"
    permalink: str = ""
    external_url: str = ""
    short_description: str | None = None
    description: str | None = None
    price: MaybeMoney = None
    price_html: str = ""
    tax_status: str = "taxable"
    tax_class: str = ""
    regular_price: MaybeMoney = None
    sale_price: MaybeMoney = None
    date_on_sale_from_gmt: Moment | None = None
    date_on_sale_to_gmt: Moment | None = None
    date_modified_gmt: Moment | None = None
    manage_stock: bool | Literal["parent"] | None = None
    stock_quantity: Count | None = None
    stock_status: str | None = None
    backorders: str | None = None
    categories: Several[Term] = []
    tags: Several[Term] = []
    brands: Several[Term] = []
    images: Several[Image] = []
    attributes: Several[Attribute] = []
    variations: Several[Id] = []

    @property
    def has_standard_tax(self) -> bool:
        return self.tax_status == "taxable" and self.tax_class in ("", "parent")

    def record(self, tax: Decimal) -> ProductRecord:
        attributes = {attribute.name: attribute.options for attribute in self.attributes}
        options = simple_options(attributes)
        variants = [] if self.type in ("variable", "grouped") else [self.variant(options, tax)]
        chosen = options if variants else [attribute.name for attribute in self.attributes if attribute.variation]
        described = {name: listed for name, listed in attributes.items() if name not in chosen}
        hidden = [attribute.name for attribute in self.attributes if not attribute.visible]
        category, *other_categories = _names(self.categories) or [""]
        is_hidden = self.catalog_visibility == "hidden" or self.type == "grouped"
        return ProductRecord(
            handle=handle_of(self.sku, self.id),
            external_id=self.id,
            title=unescaped(self.name),
            description=describe([self.short_description, self.description]),
            brand=", ".join(_names(self.brands)) or None,
            category=category if self.has("categories") else None,
            tags=[*_names(self.tags), *other_categories] if self.has("tags") else None,
            specifications=attribute_specifications(described, hidden, OtherColumns()),
            url=web_address(self.external_url or self.permalink) or None,
            image=web_address(self.images[0].src if self.images else "") if self.has("images") else None,
            published=False if is_hidden else self.status == "publish" if self.status else None,
            source="woocommerce",
            variants=variants,
            lists_all_variants=self.has("type") and self.type != "variable",
        )

    def variant(self, options: dict[str, str], tax: Decimal) -> VariantRecord:
        variant = VariantRecord(
            external_id=self.id,
            sku=self.sku,
            options=options if self.has("attributes") else None,
            backorders=self.backorders != "no" if self.backorders else None,
            needs_product_page=self.type == "external" if self.has("type") else None,
        )
        if self.has("regular_price"):
            # WooCommerce stops selling a product whose price is taken away.
            variant.price = with_tax(self.regular_price, tax) or Decimal(0)
        if self.has("sale_price"):
            variant.sale_price = with_tax(self.sale_price, tax)
        if self.has("date_on_sale_from_gmt") or self.has("date_on_sale_to_gmt"):
            variant.sale_starts_at, variant.sale_ends_at = self.date_on_sale_from_gmt, self.date_on_sale_to_gmt
        if self.manage_stock is not None:
            variant.stock = self.stock_quantity if self.manage_stock else None
            variant.is_tracked, variant.shares_stock = self.manage_stock is True, self.manage_stock == "parent"
        if self.stock_status == "outofstock" or (self.stock_status and not self.manage_stock):
            variant.is_available = self.stock_status != "outofstock"
        return variant


def _names(terms: list[Term]) -> list[str]:
    return [unescaped(term.name) for term in terms]
