"""What every file format, webhook and API call is turned into, for the one writer.

A field that is left at its default is one that the source does not give, so whatever is stored is kept.
"""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from enum import Enum
from typing import Any, Final

from language.text import UNSTORABLE

# The source of a product that came from a spreadsheet, and so is on no platform.
SHEET = "sheet"


class Unsaid(Enum):
    """The default of the fields in which `None` is a value: no sale, no date, or stock that is not counted."""

    UNSAID = "unsaid"


UNSAID: Final = Unsaid.UNSAID
NULLABLE = {"sale_price", "sale_starts_at", "sale_ends_at", "stock"}


class BadInput(ValueError):
    """Its message names the place and the cause, for the person who sent the file."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(f"{place}: {cause}" if place else cause)


@dataclass(kw_only=True)
class VariantRecord:
    options: dict[str, str] | None = None
    sku: str | None = None
    external_id: str | None = None
    inventory_id: str | None = None
    price: Decimal | None = None
    sale_price: Decimal | Unsaid | None = UNSAID
    sale_starts_at: datetime | Unsaid | None = UNSAID
    sale_ends_at: datetime | Unsaid | None = UNSAID
    stock: int | Unsaid | None = UNSAID
    # Shopify gives a count even for a variant that it does not track, and does not always say which those are.
    stock_if_tracked: int | None = None
    backorders: bool | None = None
    # For a source that says whether a variant is in stock, but not how many there are.
    is_available: bool | None = None
    is_tracked: bool | None = None
    shares_stock: bool | None = None
    needs_product_page: bool | None = None
    place: str = ""


@dataclass(kw_only=True)
class ProductRecord:
    handle: str
    title: str | None
    variants: list[VariantRecord]
    external_id: str | None = None
    description: str | None = None
    brand: str | None = None
    category: str | None = None
    tags: list[str] | None = None
    # Only these names change, and an empty value removes its name.
    specifications: dict[str, str] = field(default_factory=dict)
    url: str | None = None
    image: str | None = None
    published: bool | None = None
    source: str | None = None
    # Otherwise stored variants that the record leaves out are kept.
    lists_all_variants: bool = True
    # The record is about some of the variants, so the text that describes the others must stay.
    only_adds_text: bool = False
    # False for a stock list, where a variant without a price is no surprise.
    has_prices: bool = True
    place: str = ""


@dataclass(kw_only=True)
class OrderLineRecord:
    title: str
    quantity: int = 1
    sku: str = ""
    price: Decimal | None = None
    variant_external_id: str = ""


@dataclass(kw_only=True)
class OrderRecord:
    number: str
    placed_at: datetime | None = None
    lines: list[OrderLineRecord] | None = None
    customer: str | None = None
    email: str | None = None
    phone: str | None = None
    status: str | None = None
    total: Decimal | None = None
    currency: str | None = None
    tracking_number: str | None = None
    tracking_url: str | None = None
    place: str = ""


@dataclass
class Skipped:
    """Something in a file that is left out, and reported."""

    place: str
    reason: str
    rows: int = 1


class Notice(Skipped):
    """Reported in the same way, though nothing is left out."""


class Refused(Skipped):
    """A mistake that stops the whole import. Reading goes on, so that all of them are reported at once."""


def storable(value: Any) -> Any:
    """Without what Postgres refuses. Not `clean`, which would take a long SKU or barcode for a card number."""
    match value:
        case str():
            return UNSTORABLE.sub("", value)
        case list():
            return [storable(item) for item in value]
        case dict():
            return {storable(name): storable(item) for name, item in value.items()}
    return value
