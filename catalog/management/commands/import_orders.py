from typing import Any

from catalog.importers import import_orders, plain_orders
from catalog.management.importing import ImportCommand


class Command(ImportCommand):
    help = "Add or update orders from a Shopify or marketplace export, or from a CSV or Excel sheet."
    fields = plain_orders.COLUMNS

    def handle(self, *args: Any, **options: Any) -> None:
        self.run_import(import_orders, options)
