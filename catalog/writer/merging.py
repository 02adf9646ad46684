"""Working out how one product record changes what is stored. Nothing here touches the database."""

from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from catalog.models import Product, Variant
from catalog.records import BadInput, ProductRecord, Skipped, VariantRecord
from catalog.writer.changes import assign, describe, told
from catalog.writer.report import Report

MAX_VARIANTS = 5_000
PRODUCT_FIELDS = (
    "handle", "title", "external_id", "description", "brand", "category", "tags", "url", "image", "published", "source",
)  # fmt: skip
# A change to nothing but these leaves the search index as it is.
OFFER_FIELDS = {"price", "sale_price", "sale_starts_at", "sale_ends_at", "stock", "backorders", "position"}


@dataclass
class Merge:
    product: Product
    is_changed: bool = False
    needs_indexing: bool = False
    variant_count: int = 0
    changed_variants: list[Variant] = field(default_factory=list)
    removed_variants: list[Variant] = field(default_factory=list)
    differences: list[str] = field(default_factory=list)

    def note(self, row: Product | Variant, earlier: dict[str, Any]) -> None:
        self.is_changed |= bool(earlier)
        self.needs_indexing |= not earlier.keys() <= OFFER_FIELDS
        prefix = f"{row} " if isinstance(row, Variant) and row.options else ""
        if row.pk:
            self.differences += [prefix + difference for difference in describe(row, earlier)]
        elif self.product.pk:
            self.differences.append(_("new variant %(name)s") % {"name": row})


def merge(record: ProductRecord, product: Product, stored: list[Variant], report: Report, *, is_sample: bool) -> Merge:
    if not record.handle or not (record.title or product.title):
        raise BadInput(_("The product has no name."), record.place)
    if len(record.variants) > MAX_VARIANTS:
        raise BadInput(_("A product can have at most %(limit)d variants.") % {"limit": MAX_VARIANTS}, record.place)
    values = {"published": product.published or product.retired, **told(record, PRODUCT_FIELDS)}
    values |= {"title": " ".join((record.title or product.title).split()), "retired": False, "is_sample": is_sample}
    values["specifications"] = {
        name: value for name, value in (product.specifications | record.specifications).items() if value
    }
    if product.external_id and not record.external_id and not record.tells_options:
        values["source"] = product.source
    result = Merge(product)
    result.note(product, assign(product, values, record.place))
    if record.tells_options or not stored:
        _merge_variants(result, record, stored, report)
    elif stored[1:]:
        reason = _("“%(name)s” has several variants and the file does not say which, so their prices are unchanged.")
        report.skip(Skipped(record.place, reason % {"name": product.title}))
    else:
        variants = [replace(variant, options=stored[0].options) for variant in record.variants]
        _merge_variants(result, replace(record, variants=variants), stored, report)
    return result


def _merge_variants(result: Merge, record: ProductRecord, stored: list[Variant], report: Report) -> None:
    pairs, left_out = _pair(_distinct(record.variants, report), stored)
    for position, (given, match) in enumerate(pairs):
        if given.price is None:
            report.skip(Skipped(given.place or record.place, _unpriced(result.product, is_stored=bool(match))))
            if match is None:
                continue
        variant = match or Variant(position=len(stored) + position)
        variant.product = result.product
        values = _variant_values(given) | ({"position": position} if record.lists_all_variants else {})
        if given.is_available not in (None, variant.stock is None or variant.stock > 0 or variant.backorders):
            values |= {"stock": None if given.is_available else 0, "backorders": False}
        result.variant_count += 1
        if earlier := assign(variant, values, given.place or record.place):
            result.note(variant, earlier)
            result.changed_variants.append(variant)
    if record.lists_all_variants and left_out:
        result.removed_variants = left_out
        result.is_changed = result.needs_indexing = True
        result.differences += [_("variant %(name)s removed") % {"name": variant} for variant in left_out]


def _unpriced(product: Product, *, is_stored: bool) -> str:
    reason = _("“%(name)s” has no price, so it keeps its last one.") if is_stored else _("“%(name)s” has no price.")
    return reason % {"name": product.title}


def _variant_values(record: VariantRecord) -> dict[str, Any]:
    values = told(
        record, ("options", "sku", "external_id", "inventory_id", "is_tracked", "shares_stock", "needs_product_page")
    )
    if record.price is not None:
        values |= {name: getattr(record, name) for name in ("price", "sale_price", "sale_starts_at", "sale_ends_at")}
    if record.tells_stock:
        values |= {"stock": record.stock, "backorders": record.backorders}
    return values


def _distinct(records: list[VariantRecord], report: Report) -> list[VariantRecord]:
    firsts: dict[object, VariantRecord] = {}
    for record in records:
        first = firsts.setdefault(record.external_id or (_choice(record.options), record.sku), record)
        if first is record:
            continue
        if _variant_values(first) != _variant_values(record):
            cause = _("This is the same item as an earlier one (%(place)s), with another price or stock.")
            raise BadInput(cause % {"place": first.place}, record.place)
        report.skip(Skipped(record.place, _("Repeats an earlier item (%(place)s).") % {"place": first.place}))
    return list(firsts.values())


def _pair(
    records: list[VariantRecord], stored: list[Variant]
) -> tuple[list[tuple[VariantRecord, Variant | None]], list[Variant]]:
    """A variant is known by its id on the platform, or else by its options: SKUs may be blank or repeated."""
    by_id = {variant.external_id: variant for variant in stored if variant.external_id}
    claimed = {record.external_id for record in records if record.external_id}
    by_choice: dict[frozenset[tuple[str, str]], list[Variant]] = {}
    for variant in stored:
        if variant.external_id not in claimed:
            by_choice.setdefault(_choice(variant.options), []).append(variant)
    pairs = []
    for record in records:
        match = by_id.get(record.external_id or "")
        if match is None and (alike := by_choice.get(_choice(record.options))):
            match = alike.pop(0)
        pairs.append((record, match))
    return pairs, [variant for variants in by_choice.values() for variant in variants]


def _choice(options: dict[str, str]) -> frozenset[tuple[str, str]]:
    return frozenset((name.casefold(), value.casefold()) for name, value in options.items())
