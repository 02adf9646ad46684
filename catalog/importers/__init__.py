"""Files to records, a module for each format."""

from catalog.importers.files import BadSheet, import_orders, import_products

__all__ = ["BadSheet", "import_orders", "import_products"]
