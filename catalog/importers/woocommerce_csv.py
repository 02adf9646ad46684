"""WooCommerce's product export."""

import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal

from django.utils.translation import gettext as _

from catalog.importers import values
from catalog.importers.dates import DateReader
from catalog.importers.grouping import Progress, read_groups
from catalog.importers.headers import label
from catalog.importers.markup import plain_text, unescaped
from catalog.importers.other_columns import OtherColumns
from catalog.importers.sheets import Row, Table, rows_of
from catalog.importers.woocommerce_columns import ATTRIBUTES
from catalog.models import Shop
from catalog.records import ProductRecord, Skipped, VariantRecord

# An attribute of a simple product that a shopper would ask for, as for a variation's.
OPTION = re.compile("colou?r|size|สี|ขนาด|ไซส์|ไซซ์", re.IGNORECASE)


def handle_of(sku: str | None, external_id: str | None) -> str:
    """The export has no slug, so webhooks go by the same rule."""
    return sku or (f"id:{external_id}" if external_id else "")


def simple_options(attributes: dict[str, list[str]]) -> dict[str, str]:
    return {name: given[0] for name, given in attributes.items() if len(given) == 1 and OPTION.fullmatch(name)}


def describe(texts: Iterable[str | None]) -> str | None:
    given = [plain_text(text) for text in texts if text is not None]
    return "\n".join(dict.fromkeys(filter(None, given))) if given else None


def with_tax(price: Decimal | None, percent: Decimal) -> Decimal | None:
    return price and (price * (1 + percent / 100)).quantize(Decimal("0.01"), ROUND_HALF_UP)


def attribute_specifications(
    attributes: Mapping[str, list[str]], hidden: Iterable[str], others: OtherColumns
) -> dict[str, str]:
    """`hidden` names those that the product's page does not show."""
    texts = {name: ", ".join(listed) for name, listed in attributes.items() if listed}
    doubtful = {name: texts.pop(name) for name in hidden if name in texts}
    return others.specifications(doubtful) | others.specifications(texts, is_on_storefront=True)


class WooCommerceReader:
    def __init__(self, others: OtherColumns) -> None:
        self.others, self.tax = others, Shop.current().added_tax
        self.dates = DateReader("sale_starts", "sale_ends")
        # A variation may name its parent by id or by SKU, and may come before it.
        self.handles: dict[str, str] = {}

    def read(self, tables: list[Table], progress: Progress) -> Iterator[ProductRecord | Skipped]:
        keyed = ((self._key(row), row) for row in self.dates.watching(rows_of(tables)))
        yield from read_groups(keyed, self._records, progress, self.handles)
        yield from self.dates.notices()

    def _key(self, row: Row) -> str:
        if _is(row, "variation"):
            return values.code(row, "parent") or ""
        handle = handle_of(values.code(row, "sku"), values.code(row, "id")) or row["name"][:255]
        if _is(row, "variable"):
            self.handles[handle_of(None, values.code(row, "id"))] = handle
        return handle

    def _records(self, handle: str, rows: list[Row]) -> Iterator[ProductRecord | Skipped]:
        parents = [row for row in rows if not _is(row, "variation") and label(row["type"])]
        yield from (Skipped(row.place, _("This row is not a product.")) for row in rows if not label(row["type"]))
        variations = [row for row in rows if _is(row, "variation")]
        if not parents:
            yield from (Skipped(row.place, _("This variation's parent is not in the file.")) for row in variations)
        elif twin := next((row for row in parents if row.cells != parents[0].cells), None):
            cause = _("The SKU “%(sku)s” already belongs to another product (%(place)s).")
            twin.refuse(cause % {"sku": handle, "place": parents[0].place})
        elif _is(parents[0], "grouped"):
            reason = _("“%(name)s” is a group with no price of its own. Its products are sold one by one.")
            yield Skipped(parents[0].place, reason % {"name": parents[0]["name"]})
        else:
            disabled = [row for row in variations if not _is_enabled(row, parents[0])]
            yield from (Skipped(row.place, _("This variation is switched off.")) for row in disabled)
            product = self._product(handle, parents[0], [row for row in variations if row not in disabled])
            product.lists_all_variants = bool(variations) or not _is(parents[0], "variable")
            yield product

    def _product(self, handle: str, row: Row, variations: list[Row]) -> ProductRecord:
        attributes = _attributes(row)
        if _is(row, "variable"):
            variants = [self._variation(each, row) for each in variations]
        else:
            variants = [self._variant(row, row, simple_options(attributes), needs_product_page=_is(row, "external"))]
        described = {
            name: listed
            for name, listed in attributes.items()
            if not all(name in (variant.options or {}) for variant in variants)
        }
        hidden = [row[f"attribute{n}_name"] for n in ATTRIBUTES if row[f"attribute{n}_visible"].startswith("0")]
        paths = [[part.strip() for part in path.split(">")] for path in _split(row["categories"])]
        category, *other_categories = [path[-1] for path in sorted(paths, key=len, reverse=True)] or [""]
        return ProductRecord(
            handle=handle,
            external_id=values.code(row, "id") or None,
            title=unescaped(row["name"]),
            description=describe([_text(row, "summary"), _text(row, "description")]),
            brand=row.get("brand"),
            category=category or row.get("categories"),
            tags=None if row.get("tags") is None else [*_split(row["tags"]), *filter(None, other_categories)],
            specifications=self.others.specifications(row.others)
            | attribute_specifications(described, hidden, self.others),
            url=values.web_address(row["url"]) or None,
            image=values.web_address(row.get("images")),
            published=_is_shown(row),
            source="woocommerce",
            variants=variants,
            has_prices="price" in row.cells,
            place=row.place,
        )

    def _variation(self, row: Row, parent: Row) -> VariantRecord:
        attributes = _attributes(row)
        options = {name: ", ".join(given) for name, given in attributes.items() if given}
        # An empty attribute means "any": the shopper chooses it on the product's page.
        return self._variant(row, parent, options, needs_product_page=len(options) < len(attributes))

    def _variant(self, row: Row, parent: Row, options: dict[str, str], *, needs_product_page: bool) -> VariantRecord:
        has_attributes = "attribute1_name" in row.cells
        tax_class = parent["tax_class"] if row["tax_class"] == "parent" else row["tax_class"]
        tax = self.tax if parent["tax_status"] in ("", "taxable") and not tax_class else Decimal(0)
        variant = VariantRecord(
            external_id=values.code(row, "id") or None,
            sku=values.code(row, "sku"),
            options=options if has_attributes else None,
            price=with_tax(values.money(row, "price"), tax),
            needs_product_page=needs_product_page if has_attributes or needs_product_page else None,
            is_available=values.flag(row, "in_stock", yes=values.YES | {"backorder"}),
            place=row.place,
        )
        if "sale_price" in row.cells:
            variant.sale_price = with_tax(values.money(row, "sale_price"), tax)
        variant.sale_starts_at, variant.sale_ends_at = self.dates.sale_period(row)
        # A variation that has no count of its own uses its parent's.
        counted = parent if row["stock"].casefold() in ("", "parent") else row
        variant.backorders = values.flag(counted, "backorders", yes=values.YES | {"notify"})
        if "stock" in row.cells:
            variant.stock = values.count(counted, "stock")
            variant.shares_stock = counted is not row and variant.stock is not None
            variant.is_tracked = counted is row and variant.stock is not None
            if variant.is_available and variant.stock is not None:
                variant.is_available = None
        return variant


def _is(row: Row, kind: str) -> bool:
    return kind in row["type"].casefold()


def _is_shown(row: Row) -> bool | None:
    if row["visibility"].casefold() == "hidden":
        return False
    return _is_published(row) if row["published"] else None


def _is_published(row: Row) -> bool:
    """1 is published, 0 private, -1 a draft and 2 awaiting review."""
    return (
        not re.match(r"'?(-1|2)", values.plain_digits(row["published"])) and values.flag(row, "published") is not False
    )


def _is_enabled(variation: Row, parent: Row) -> bool:
    # A draft's variations are all exported as drafts.
    return _is_published(variation) or not _is_published(parent)


def _attributes(row: Row) -> dict[str, list[str]]:
    return {name: _split(row[f"attribute{n}_values"]) for n in ATTRIBUTES if (name := row[f"attribute{n}_name"])}


def _split(text: str) -> list[str]:
    return [unescaped(part.replace("\\,", ",").strip()) for part in re.split(r"(?<!\\),", text) if part.strip()]


def _text(row: Row, field: str) -> str | None:
    # The export writes a line break as a backslash and an n.
    return row.get(field) and row[field].replace("\\n", "\n")
