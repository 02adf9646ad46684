"""What every file format, webhook and API call is turned into, for the one writer.

`None` means that the source does not say, so whatever is stored is kept.
"""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from language.text import UNSTORABLE


class BadInput(ValueError):
    """Its message names the place and the cause, for the person who sent the file."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(f"{place}: {cause}" if place else cause)


@dataclass(kw_only=True)
class VariantRecord:
    price: Decimal | None
    options: dict[str, str] = field(default_factory=dict)
    sku: str | None = None
    external_id: str | None = None
    inventory_id: str | None = None
    # A sale belongs to its price: a price that comes without one ends it.
    sale_price: Decimal | None = None
    sale_starts_at: datetime | None = None
    sale_ends_at: datetime | None = None
    # Here `None` means "not counted", so a source that is silent on stock says so with `tells_stock`.
    stock: int | None = None
    backorders: bool = False
    tells_stock: bool = True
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
    # A price list names no sizes or colours, which does not mean that the product has none.
    tells_options: bool = True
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


class Notice(Skipped):
    """Reported in the same way, though nothing is left out."""


def row_place(number: int) -> str:
    return _("Row %(number)d") % {"number": number}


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
