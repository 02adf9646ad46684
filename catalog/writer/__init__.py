"""The one way in which products and orders get into the database."""

from catalog.writer.orders import write_orders
from catalog.writer.products import delete_products, refresh, set_published, write_products
from catalog.writer.report import Report
from catalog.writer.stock import set_stock

__all__ = ["Report", "delete_products", "refresh", "set_published", "set_stock", "write_orders", "write_products"]
