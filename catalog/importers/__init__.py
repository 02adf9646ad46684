"""Files to records, a module for each format."""

from catalog.importers.files import import_orders, import_products

__all__ = ["import_orders", "import_products"]
