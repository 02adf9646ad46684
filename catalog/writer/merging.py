"""How one product record changes what is stored: only the fields that it gives. Nothing here touches the database."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from catalog.models import Product, Variant
from catalog.records import SHEET, UNSAID, BadInput, Notice, ProductRecord, Skipped, VariantRecord
from catalog.writer.changes import assign, describe, given_values
from catalog.writer.matching import match_variants, option_values
from catalog.writer.report import Report
from catalog.writer.stock import free_stock

MAX_VARIANTS = 5_000
PRODUCT_FIELDS = (
    "handle", "title", "external_id", "description", "brand", "category", "tags", "url", "image", "published", "source",
)  # fmt: skip
VARIANT_FIELDS = (
    "options", "sku", "external_id", "inventory_id", "price", "sale_price", "sale_starts_at", "sale_ends_at", "stock",
    "backorders", "is_tracked", "shares_stock", "needs_product_page",
)  # fmt: skip
# A change to nothing but these leaves the search index as it is.
OFFER_FIELDS = {"price", "sale_price", "sale_starts_at", "sale_ends_at", "stock", "backorders", "position"}


@dataclass
class Merge:
    product: Product
    is_changed: bool = False
    needs_indexing: bool = False
    # The sample product whose handle this one takes.
    replaced_sample: int | None = None
    variant_count: int = 0
    changed_variants: list[Variant] = field(default_factory=list)
    removed_variants: list[Variant] = field(default_factory=list)
    differences: list[str] = field(default_factory=list)

    def note(self, row: Product | Variant, earlier: dict[str, Any]) -> None:
        self.is_changed |= bool(earlier)
        self.needs_indexing |= not earlier.keys() <= OFFER_FIELDS
        if row.pk:
            prefix = f"{row} " if isinstance(row, Variant) and row.options else ""
            self.differences += [prefix + difference for difference in describe(row, earlier)]
        elif self.product.pk:
            self.differences.append(_("new variant %(name)s") % {"name": row})

    def remove(self, variants: list[Variant]) -> None:
        if variants:
            self.removed_variants = variants
            self.is_changed = self.needs_indexing = True
            self.differences += [_("variant %(name)s removed") % {"name": variant} for variant in variants]


def merge_product(record: ProductRecord, product: Product, *, is_sample: bool) -> Merge:
    if not record.handle or not (record.title or product.title):
        raise BadInput(_("The product has no name."), record.place)
    values = {"published": product.published or product.retired, **given_values(record, PRODUCT_FIELDS)}
    values |= {"title": " ".join((record.title or product.title).split()), "retired": False, "is_sample": is_sample}
    specifications = record.specifications
    if record.only_adds_text:
        values["description"] = _with(product.description, record.description, "\n")
        specifications = {
            name: text and _with(product.specifications.get(name, ""), text, "; ")
            for name, text in specifications.items()
        }
    values["specifications"] = {name: text for name, text in (product.specifications | specifications).items() if text}
    if record.source == SHEET and product.pk:
        # Its links still lead to the platform that it came from.
        del values["source"]
    result = Merge(product)
    result.note(product, assign(product, values, record.place))
    return result


def merge_variants(
    result: Merge, record: ProductRecord, stored: list[Variant], held: Mapping[int, int], report: Report
) -> None:
    if len(record.variants) > MAX_VARIANTS:
        raise BadInput(_("A product can have at most %(limit)d variants.") % {"limit": MAX_VARIANTS}, record.place)
    distinct = _distinct(record.variants, report)
    matches = match_variants(record, distinct, stored)
    distinct = list(map(_priced_by_sale, distinct, matches)) if record.source == SHEET else distinct
    for position, (given, match) in enumerate(zip(distinct, matches, strict=True)):
        place = given.place or record.place
        if remark := _remark(given, match, record):
            report.skip(remark[0](place, remark[1] % {"name": result.product.title}))
        if not match and _has_no_price(given, record):
            continue
        usable = _for_several(given, match) if match[1:] else given
        for variant in match or [Variant(position=len(stored) + position, product=result.product)]:
            variant.product = result.product
            values = _values(usable, variant, held.get(variant.pk, 0))
            if record.lists_all_variants:
                values["position"] = position
            elif option_values(given) <= option_values(variant):
                values.pop("options", None)
            result.variant_count += 1
            if earlier := assign(variant, values, place):
                result.note(variant, earlier)
                result.changed_variants.append(variant)
    if record.lists_all_variants:
        listed = {variant.pk for match in matches for variant in match}
        result.remove([variant for variant in stored if variant.pk not in listed])


def _with(text: str, more: str | None, separator: str) -> str:
    return text if not more or more in text else separator.join(filter(None, [text, more]))


def _priced_by_sale(given: VariantRecord, match: list[Variant]) -> VariantRecord:
    """Some sheets call their only price the sale price. It is a sale only if a stored price is higher."""
    sale = given.sale_price
    if given.price is None and isinstance(sale, Decimal) and all(variant.price <= sale for variant in match):
        return replace(given, price=sale, sale_price=None)
    return given


def _has_no_price(given: VariantRecord, record: ProductRecord) -> bool:
    """A platform's variant at 0 is kept, since a webhook may price it later."""
    return given.price is None or (given.price == 0 and record.source == SHEET)


def _remark(given: VariantRecord, match: list[Variant], record: ProductRecord) -> tuple[type[Skipped], str] | None:
    """What the report must say of a variant that does not go on sale as it was given."""
    if not match and _has_no_price(given, record):
        return Skipped, _("“%(name)s” has no price.")
    if given.price == 0:
        return Notice, _("“%(name)s” has a price of 0, so it is not offered.")
    if match[1:] and replace(_for_several(given, match), sku=given.sku) != given:
        return Skipped, _("“%(name)s” has several variants, and the row does not say which its price or stock is for.")
    if given.price is None and record.has_prices and not isinstance(given.sale_price, Decimal):
        return Notice, _("“%(name)s” has no price, so it keeps its last one.")
    return None


def _for_several(given: VariantRecord, variants: list[Variant]) -> VariantRecord:
    """One price fits all sizes if they cost the same. One count does if it is none, or if they share it."""
    given = replace(given, sku=None)
    if len({variant.price for variant in variants}) > 1:
        given = replace(given, price=None, sale_price=UNSAID, sale_starts_at=UNSAID, sale_ends_at=UNSAID)
    if isinstance(given.stock, int) and given.stock > 0 and not all(variant.shares_stock for variant in variants):
        given = replace(given, stock=UNSAID)
    return given


def _values(given: VariantRecord, variant: Variant, held: int) -> dict[str, Any]:
    values = given_values(given, VARIANT_FIELDS)
    if values.get("sale_price", variant.sale_price) != variant.sale_price:
        # The stored dates were those of another sale.
        values = {"sale_starts_at": None, "sale_ends_at": None} | values
    if given.stock_if_tracked is not None and _is_tracked(given, variant):
        values["stock"] = given.stock_if_tracked
    if "stock" in values:
        values["stock"] = free_stock(values["stock"], held)
    stock = values.get("stock", variant.stock)
    is_available = stock is None or stock + held > 0 or values.get("backorders", variant.backorders)
    if given.is_available not in (None, is_available):
        values |= {"stock": None if given.is_available else -held, "backorders": False}
    return values


def _is_tracked(given: VariantRecord, variant: Variant) -> bool:
    if (known := variant.is_tracked if given.is_tracked is None else given.is_tracked) is not None:
        return known
    # Nobody has said, so a count of 0 does not take an uncounted variant off sale.
    return not variant.pk or variant.stock is not None or (given.stock_if_tracked or 0) > 0


def _distinct(records: list[VariantRecord], report: Report) -> list[VariantRecord]:
    firsts: dict[object, VariantRecord] = {}
    for record in records:
        options = frozenset((name, value.casefold()) for name, value in (record.options or {}).items())
        first = firsts.setdefault(record.external_id or (options, record.sku), record)
        if first is record:
            continue
        if replace(record, place=first.place) != first:
            cause = _("This is the same item as an earlier one (%(place)s), with another price or stock.")
            raise BadInput(cause % {"place": first.place}, record.place)
        report.skip(Skipped(record.place, _("Repeats an earlier item (%(place)s).") % {"place": first.place}))
    return list(firsts.values())
