import html
from decimal import Decimal
from typing import Literal

from catalog.importers.payloads import Count, Id, MaybeMoney, Moment, Payload, Several
from catalog.importers.shopify_json import Image
from catalog.importers.values import web_address
from catalog.importers.woocommerce_csv import describe, handle_of, simple_options
from catalog.records import ProductRecord, VariantRecord


class Term(Payload):
    name: str


class Attribute(Payload):
    name: str
    variation: bool = False
    # A product lists its options, and a variation names one.
    options: Several[str] = []
    option: str = ""


class WooProduct(Payload):
    """A product or one of its variations: they come under the same topic."""

    id: Id
    parent_id: Id = "0"
    type: str = "simple"
    name: str = ""
    sku: str = ""
    status: str = "publish"
    catalog_visibility: str = "visible"
    permalink: str = ""
    external_url: str = ""
    short_description: str = ""
    description: str = ""
    regular_price: MaybeMoney = None
    sale_price: MaybeMoney = None
    date_on_sale_from_gmt: Moment | None = None
    date_on_sale_to_gmt: Moment | None = None
    date_modified_gmt: Moment | None = None
    manage_stock: bool | Literal["parent"] = False
    stock_quantity: Count | None = None
    stock_status: str = "instock"
    backorders: str = "no"
    categories: Several[Term] = []
    tags: Several[Term] = []
    brands: Several[Term] = []
    images: Several[Image] = []
    attributes: Several[Attribute] = []
    variations: Several[Id] = []

    @property
    def is_variation(self) -> bool:
        return self.type == "variation"

    @property
    def stock(self) -> int | None:
        if self.stock_status == "outofstock":
            return 0
        return self.stock_quantity if self.manage_stock else None

    @property
    def takes_backorders(self) -> bool:
        return self.stock_status != "outofstock" and self.backorders != "no"

    def record(self) -> ProductRecord:
        attributes = {attribute.name: attribute.options for attribute in self.attributes}
        variants = [] if self.type in ("variable", "grouped") else [self.variant(simple_options(attributes))]
        chosen = [attribute.name for attribute in self.attributes if attribute.variation]
        category, *other_categories = _names(self.categories) or [""]
        return ProductRecord(
            handle=handle_of(self.sku, self.id),
            external_id=self.id,
            title=html.unescape(self.name),
            description=describe(
                [self.short_description, self.description],
                attributes,
                chosen=variants[0].options if variants else chosen,
            ),
            brand=", ".join(_names(self.brands)) or None,
            category=category,
            tags=[*_names(self.tags), *other_categories],
            url=web_address(self.external_url or self.permalink),
            image=web_address(self.images[0].src) if self.images else "",
            published=self.status == "publish" and self.catalog_visibility != "hidden" and self.type != "grouped",
            source="woocommerce",
            variants=variants,
            lists_all_variants=self.type != "variable",
        )

    def variant(self, options: dict[str, str]) -> VariantRecord:
        return VariantRecord(
            external_id=self.id,
            sku=self.sku,
            options=options,
            # WooCommerce stops selling a product whose price is taken away.
            price=self.regular_price or Decimal(0),
            sale_price=self.sale_price,
            sale_starts_at=self.date_on_sale_from_gmt,
            sale_ends_at=self.date_on_sale_to_gmt,
            stock=self.stock,
            backorders=self.takes_backorders,
            shares_stock=self.manage_stock == "parent",
            needs_product_page=self.type == "external",
        )


def _names(terms: list[Term]) -> list[str]:
    return [html.unescape(term.name) for term in terms]
