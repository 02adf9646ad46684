"""Variants at today's prices, for the queries that most turns make. `VariantQuerySet` has the same two rules."""

from collections.abc import Iterator
from typing import Any

from catalog.models import Product, Variant
from infrastructure.sql import columns, execute_prepared, from_row

CURRENT_PRICE = """
    CASE WHEN sale_price > 0 AND sale_price < price
        AND (sale_starts_at IS NULL OR sale_starts_at <= statement_timestamp())
        AND (sale_ends_at IS NULL OR sale_ends_at > statement_timestamp())
    THEN sale_price ELSE price END
"""
_FOR_SALE = """
    catalog_variant JOIN catalog_product ON catalog_product.id = product_id
    WHERE catalog_variant.id = ANY($1) AND published AND in_stock AND price > 0
"""
PRICED_VARIANT = f"{columns(Variant)}, {CURRENT_PRICE}, {columns(Product)}"
_PRICES = f"SELECT catalog_variant.id, ({CURRENT_PRICE})::float8, price::float8 FROM {_FOR_SALE}"  # noqa: S608
_VARIANTS = f"SELECT {PRICED_VARIANT} FROM {_FOR_SALE} ORDER BY position, catalog_variant.id"  # noqa: S608


def prices_for_sale(variant_ids: list[int]) -> dict[int, tuple[float, float]]:
    """The current and the regular price, by id, of those that may be offered now."""
    # As text, since the driver is slow at a list of thousands.
    rows = execute_prepared(_PRICES, f"{{{','.join(map(str, variant_ids))}}}") if variant_ids else []
    return {pk: (current, regular) for pk, current, regular in rows}


def variants_for_sale(variant_ids: list[int]) -> list[Variant]:
    rows, products = execute_prepared(_VARIANTS, variant_ids) if variant_ids else [], dict[int, Product]()
    return [priced_variant(iter(row), products) for row in rows]


def priced_variant(row: Iterator[Any], products: dict[int, Product]) -> Variant:
    """From the columns of `PRICED_VARIANT`. Each product is made once, and kept in `products`."""
    variant = from_row(Variant, row)
    variant.current_price = next(row)
    if variant.product_id not in products:
        products[variant.product_id] = from_row(Product, row)
    variant.product = products[variant.product_id]
    return variant
