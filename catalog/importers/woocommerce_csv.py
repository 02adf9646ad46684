"""WooCommerce's product export."""

import html
import re
from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta

from django.utils.translation import gettext as _

from catalog.importers import values
from catalog.importers.dates import DateReader
from catalog.importers.grouping import Progress, grouped, unwatched
from catalog.importers.markup import plain_text, with_details
from catalog.importers.plain_products import details_of
from catalog.importers.sheets import Row
from catalog.importers.woocommerce_columns import ATTRIBUTES
from catalog.records import ProductRecord, Skipped, VariantRecord

# An attribute of a simple product that a shopper would ask for, as she would for a variation's.
OPTION = re.compile("colou?r|size|สี|ขนาด|ไซส์|ไซซ์", re.IGNORECASE)


def read(rows: Iterable[Row], progress: Progress) -> Iterator[ProductRecord | Skipped]:
    dates = DateReader("sale_starts", "sale_ends")
    keyed = ((_family(row), row) for row in dates.watching(rows))
    # A variation may name its parent by id or by SKU, and may come before it.
    handles: dict[str, str] = {}
    groups = grouped(_noting_handles(keyed, handles), unwatched)
    for handle, family in grouped(((handles.get(key, key), row) for key, group in groups for row in group), progress):
        yield from _family_records(handle, family, dates)
    yield from dates.notices()


def handle_of(sku: str | None, external_id: str | None) -> str:
    """The export has no slug, so webhooks go by the same rule."""
    return sku or (f"id:{external_id}" if external_id else "")


def simple_options(attributes: dict[str, list[str]]) -> dict[str, str]:
    return {name: given[0] for name, given in attributes.items() if len(given) == 1 and OPTION.fullmatch(name)}


def describe(texts: Iterable[str | None], attributes: dict[str, list[str]], *, chosen: Iterable[str]) -> str | None:
    """Attributes that are not options, such as ingredients, join the description."""
    given = [plain_text(text) for text in texts if text is not None]
    options = set(chosen)
    details = {name: ", ".join(listed) for name, listed in attributes.items() if name not in options}
    return with_details("\n".join(dict.fromkeys(filter(None, given))) if given else None, details)


def _family(row: Row) -> str:
    if _is(row, "variation"):
        return values.code(row, "parent") or ""
    return handle_of(values.code(row, "sku"), values.identifier(row, "id")) or row["name"][:255]


def _noting_handles(keyed: Iterable[tuple[str, Row]], handles: dict[str, str]) -> Iterator[tuple[str, Row]]:
    for key, row in keyed:
        if _is(row, "variable"):
            handles[handle_of(None, values.identifier(row, "id"))] = key
        yield key, row


def _is(row: Row, kind: str) -> bool:
    return kind in row["type"].casefold()


def _family_records(handle: str, rows: list[Row], dates: DateReader) -> Iterator[ProductRecord | Skipped]:
    parents = [row for row in rows if not _is(row, "variation") and row["type"]]
    yield from (Skipped(row.place, _("This row is not a product.")) for row in rows if not row["type"])
    variations = [row for row in rows if _is(row, "variation")]
    if not parents:
        yield from (Skipped(row.place, _("This variation's parent is not in the file.")) for row in variations)
    elif twin := next((row for row in parents if row.cells != parents[0].cells), None):
        cause = _("The SKU “%(sku)s” already belongs to another product (%(place)s).")
        raise twin.error(cause % {"sku": handle, "place": parents[0].place})
    elif _is(parents[0], "grouped"):
        reason = _("“%(name)s” is a group with no price of its own. Its products are sold one by one.")
        yield Skipped(parents[0].place, reason % {"name": parents[0]["name"]})
    else:
        yield _product(handle, parents[0], variations, dates)


def _product(handle: str, row: Row, variations: list[Row], dates: DateReader) -> ProductRecord:
    attributes = _attributes(row)
    if _is(row, "variable"):
        variants = [_variation(each, row, dates) for each in variations if _is_enabled(each, row)]
    else:
        variants = [_variant(row, row, dates, simple_options(attributes), needs_product_page=_is(row, "external"))]
    chosen = [name for name in attributes if all(name in variant.options for variant in variants)]
    texts = [_text(row, "summary"), _text(row, "description")]
    paths = [[part.strip() for part in path.split(">")] for path in _split(row["categories"])]
    category, *other_categories = [path[-1] for path in sorted(paths, key=len, reverse=True)] or [""]
    return ProductRecord(
        handle=handle,
        external_id=values.identifier(row, "id"),
        title=html.unescape(row["name"]),
        description=with_details(describe(texts, attributes, chosen=chosen), _custom_fields(row)),
        brand=row.get("brand"),
        category=category or row.get("categories"),
        tags=None if row.get("tags") is None else [*_split(row["tags"]), *filter(None, other_categories)],
        url=values.web_address(row["url"]) or None,
        image=values.web_address(row.get("images")),
        published=_is_published(row) and row["visibility"].casefold() != "hidden",
        source="woocommerce",
        variants=variants,
        lists_all_variants=bool(variations) or not _is(row, "variable"),
        place=row.place,
    )


def _custom_fields(row: Row) -> dict[str, str]:
    return {name.partition(":")[2].strip(" _"): value for name, value in details_of(row).items() if ":" in name}


def _is_published(row: Row) -> bool:
    """1 is published, 0 private, -1 a draft and 2 awaiting review."""
    return (
        not re.match(r"'?(-1|2)", values.plain_digits(row["published"])) and values.flag(row, "published") is not False
    )


def _is_enabled(variation: Row, parent: Row) -> bool:
    # A draft's variations are all exported as drafts.
    return _is_published(variation) or not _is_published(parent)


def _variation(row: Row, parent: Row, dates: DateReader) -> VariantRecord:
    attributes = _attributes(row)
    options = {name: ", ".join(given) for name, given in attributes.items() if given}
    stock_row = parent if row["stock"].casefold() == "parent" else row
    # An empty attribute means "any": the shopper chooses it on the product's page.
    return _variant(row, stock_row, dates, options, needs_product_page=len(options) < len(attributes))


def _variant(
    row: Row, stock_row: Row, dates: DateReader, options: dict[str, str], *, needs_product_page: bool
) -> VariantRecord:
    count = values.count(stock_row, "stock")
    in_stock = values.flag(row, "in_stock", yes=values.YES | {"backorder"})
    return VariantRecord(
        external_id=values.identifier(row, "id"),
        sku=values.code(row, "sku"),
        options=options,
        price=values.money(row, "price"),
        sale_price=values.money(row, "sale_price"),
        sale_starts_at=dates.read(row, "sale_starts"),
        sale_ends_at=_end_of_sale(dates.read(row, "sale_ends")),
        stock=0 if in_stock is False else count,
        backorders=in_stock is not False and bool(values.flag(stock_row, "backorders", yes=values.YES | {"notify"})),
        tells_stock=not {"stock", "in_stock"}.isdisjoint(row.cells),
        shares_stock=stock_row is not row,
        needs_product_page=needs_product_page,
        place=row.place,
    )


def _end_of_sale(moment: datetime | None) -> datetime | None:
    """A sale runs through its last day."""
    return moment + timedelta(days=1) if moment and moment.time() == time() else moment


def _attributes(row: Row) -> dict[str, list[str]]:
    return {name: _split(row[f"attribute{n}_values"]) for n in ATTRIBUTES if (name := row[f"attribute{n}_name"])}


def _split(text: str) -> list[str]:
    return [html.unescape(part.replace("\\,", ",").strip()) for part in re.split(r"(?<!\\),", text) if part.strip()]


def _text(row: Row, field: str) -> str | None:
    # The export writes a line break as a backslash and an n.
    return row.get(field) and row[field].replace("\\n", "\n")
