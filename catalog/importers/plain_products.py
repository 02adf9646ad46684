"""A shop's own spreadsheet of products, with Thai or English headers. An empty cell changes nothing."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile

from django.utils.translation import gettext as _

from catalog.importers import values
from catalog.importers.currencies import currency_mistake
from catalog.importers.dates import DateReader
from catalog.importers.grouping import Progress, first, holder, read_groups
from catalog.importers.handles import Handles
from catalog.importers.markup import plain_text, unescaped
from catalog.importers.options import listed_options, options_of
from catalog.importers.other_columns import OtherColumns, is_internal
from catalog.importers.sheets import Row, Sheet, Table
from catalog.importers.wording import WORDING
from catalog.models import Shop
from catalog.records import SHEET, UNSAID, BadInput, ProductRecord, Skipped, VariantRecord

REQUIRED = ("name", "price")
COLUMNS = WORDING["product columns"]
# A sale price below this share of the price is likelier to be a discount, such as 20 or 0.2 for 20%.
LOWEST_SALE = Decimal("0.1")


def find(sheet: Sheet, chosen: Mapping[str, str]) -> list[Table]:
    """The tables with names and prices, or if there are none, those that can update stored products."""
    likely = sheet.likely_tables(COLUMNS, chosen)
    if full := [table for table in likely if _is_full(table)]:
        for table in likely:
            _borrow_name(table, full[0], chosen)
    updates = [table for table in likely if (table.has("sku") or table.has("name")) and table.headers[1:]]
    return [table for table in likely if _is_full(table)] or updates


def _is_full(table: Table) -> bool:
    return table.has("name", "price") or table.has("name", "sale_price")


def _borrow_name(table: Table, model: Table, chosen: Mapping[str, str]) -> None:
    """Worksheets that are laid out alike may each call the name something else: "Drink", "Dessert"."""
    free = [index for index, header in enumerate(table.headers) if header and index not in table.fields]
    if table.has("name") or not table.has("price") or not model.has(*table.fields.values()):
        return
    is_alike = len(free) == 1 and len(table.fields) + 1 == len(model.fields)
    for index in free:
        header = table.headers[index]
        if (is_alike or model.fields.get(index) == "name") and header not in chosen and not is_internal(header):
            table.fields[index] = "name"


class SheetReader:
    def __init__(self, others: OtherColumns, *, lists_everything: bool) -> None:
        self.others, self.lists_everything = others, lists_everything
        self.currency, self.dates = Shop.current().currency, DateReader("sale_starts", "sale_ends")

    def read(self, tables: list[Table], progress: Progress) -> Iterator[ProductRecord | Skipped]:
        for table in tables:
            self._check_currency(table)
        self.handles = Handles()
        keyed = self.handles.keyed(self.dates.watching(row for table in tables for row in self.rows(table)))
        yield from read_groups(keyed, self._records, progress, self.handles.aliases)
        yield from self.dates.notices()

    def rows(self, table: Table) -> Iterable[Row]:
        return table.rows()

    def options(self, rows: list[Row]) -> list[list[dict[str, str]]]:
        """For each row, the options of the variants that it stands for."""
        return [listed_options(row, is_only_row=len(rows) == 1) for row in rows]

    def check_sale(self, row: Row, price: Decimal | None, sale_price: Decimal) -> None:
        about = {"value": row["sale_price"], "price": row["price"]}
        if price and sale_price > price:
            row.refuse(_("The sale price %(value)s is above the price %(price)s.") % about)
        elif sale_price < (price * LOWEST_SALE if price else 1):
            row.refuse(_("The sale price %(value)s looks like a discount. Write the price that is to be paid.") % about)

    def _check_currency(self, table: Table) -> None:
        headers = (table.headers[index] for index, field in table.fields.items() if field in ("price", "sale_price"))
        if cause := currency_mistake(" ".join(headers), self.currency):
            raise BadInput(cause, table.grid.name)

    def _records(self, handle: str, rows: list[Row]) -> Iterator[ProductRecord | Skipped]:
        is_remark = handle not in self.handles.catalogue and not (first(rows, "name") or first(rows, "price"))
        if not handle or (is_remark and "name" in rows[0].cells):
            yield from (Skipped(row.place, _("This row is not a product.")) for row in rows)
        elif handle not in self.handles.catalogue and first(rows, "name") is None:
            reason = _("No product has the SKU “%(sku)s”, and the file gives no name for it.")
            yield Skipped(rows[0].place, reason % {"sku": handle}, rows=len(rows))
        else:
            yield self._product(handle, rows)

    def _product(self, handle: str, rows: list[Row]) -> ProductRecord:
        options, stored = self.options(rows), self.handles.catalogue.skus.get(handle)
        shown = [_is_shown(row) for row in rows]
        variants = [self._variants(row, each) for row, each in zip(rows, options, strict=True)]
        given = [variant for each in variants for variant in each]
        has_options, has_prices = all(variant.options for variant in given), first(rows, "price") is not None
        # "S, M, L" in a product's only row names all of its sizes.
        is_whole = has_options and has_prices and (self.lists_everything or _lists_every_option(rows, options))
        is_part = not is_whole and bool(stored) and _is_part(given, stored or {})
        is_hidden = shown[0] is False and True not in shown and not is_part
        for each, is_shown in zip(variants, shown, strict=True):
            for variant in each if is_shown is False and not is_hidden else []:
                variant.is_available = False
        descriptions = dict.fromkeys(plain_text(row["description"]) for row in rows if row["description"])
        names = (" / ".join(each[0].values()) for each in options)
        return ProductRecord(
            handle=handle,
            title=None if stored and not has_options and (is_part or rows[1:]) else _title(rows),
            description=_text("\n".join(descriptions)),
            brand=_text(first(rows, "brand")),
            category=_text(first(rows, "category")),
            tags=values.listed(_text(first(rows, "tags"))),
            specifications=self.others.of_variants(zip(names, (row.others for row in rows), strict=True)),
            url=values.web_address(first(rows, "url") or None),
            image=values.web_address(first(rows, "image") or None),
            published=False if is_hidden else True in shown or None,
            source=SHEET,
            variants=given,
            lists_all_variants=is_whole,
            only_adds_text=is_part,
            has_prices=has_prices,
            place=holder(rows, "name").place,
        )

    def _variants(self, row: Row, options: list[dict[str, str]]) -> list[VariantRecord]:
        price, sale_price = values.money(row, "price"), values.money(row, "sale_price") or None
        if cause := currency_mistake(f"{row['price']} {row['sale_price']} {row['currency']}".strip(), self.currency):
            row.refuse(cause)
        if sale_price:
            self.check_sale(row, price, sale_price)
        is_available = _is_available(row)
        variant = VariantRecord(
            sku=values.code(row, "sku") or None,
            price=price or None if sale_price else price,
            sale_price=UNSAID if row.get("sale_price") is None else None if sale_price == price else sale_price,
            stock=values.stock(row, "stock"),
            is_available=None if is_available and row["stock"] else is_available,
            place=row.place,
        )
        variant.sale_starts_at, variant.sale_ends_at = self.dates.sale_period(row)
        if variant.stock is not UNSAID and (options[1:] or options_of(row)):
            # One count beside "S, M, L" is the count of all three together.
            variant.shares_stock = len(options) > 1
        return [replace(variant, options=each or None) for each in options]


def _lists_every_option(rows: list[Row], options: list[list[dict[str, str]]]) -> bool:
    return len(rows) == 1 and all(len({each[name] for each in options[0]}) > 1 for name in options[0][0])


def _is_part(given: list[VariantRecord], stored_skus: Mapping[str, int]) -> bool:
    """Whether the stored product has variants that the rows are not about."""
    if any(variant.options for variant in given):
        return len(given) < sum(stored_skus.values())
    skus = {variant.sku for variant in given}
    return bool(skus & stored_skus.keys()) and not stored_skus.keys() <= skus


def _title(rows: list[Row]) -> str | None:
    """Of "Tee - S" and "Tee - M", it is "Tee"."""
    names = [unescaped(row["name"]).split() for row in rows if row["name"]]
    shared = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, zip(*names, strict=False))]
    if names and shared != names[0]:
        return " ".join(shared).rstrip(" -–,/(") or " ".join(names[0])
    return " ".join(shared) or None


def _text(cell: str | None) -> str | None:
    """A dash empties a field."""
    return None if not cell else "" if cell in ("-", "–") else unescaped(cell)


def _is_shown(row: Row) -> bool | None:
    yes = values.SHOWN | values.AVAILABLE | (values.SOLD_OUT - values.NO)
    flags = {values.flag(row, field, yes=yes, no=values.HIDDEN) for field in ("status", "visibility")} - {None}
    return all(flags) if flags else None


def _is_available(row: Row) -> bool | None:
    if values.is_among(row["status"], values.SOLD_OUT - values.NO):
        return False
    if (count := values.stock(row, "available")) is not UNSAID:
        return count is None or count > 0
    return values.is_among(row["status"], values.AVAILABLE - values.YES) or None
