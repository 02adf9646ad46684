"""The one way in which products and orders get into the database."""

from catalog.writer.orders import write_orders
from catalog.writer.products import refresh, write_products
from catalog.writer.report import Report

__all__ = ["Report", "refresh", "write_orders", "write_products"]
