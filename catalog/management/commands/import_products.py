from typing import Any

from django.core.management.base import CommandParser

from catalog.importers import import_products, plain_products
from catalog.management.importing import ImportCommand


class Command(ImportCommand):
    help = "Add or update products from a Shopify, WooCommerce or marketplace export, or from a CSV or Excel sheet."
    fields = plain_products.COLUMNS

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--retire-missing", action="store_true", help="hide products that are not in the file")

    def handle(self, *args: Any, **options: Any) -> None:
        self.run_import(import_products, options, retire_missing=options["retire_missing"])
