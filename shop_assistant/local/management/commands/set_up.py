from typing import Any

from django.core.management import BaseCommand, CommandParser

from shop_assistant.demo import fill_empty_shop
from shop_assistant.local.setup import create_first_admin, set_up_shop


class Command(BaseCommand):
    help = "Migrates, downloads the embedding model and creates the first admin, without starting the shop."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--demo", action="store_true", help="fill an empty shop with sample data")

    def handle(self, *, demo: bool, **options: Any) -> None:
        set_up_shop()
        if demo:
            fill_empty_shop()
        self.stdout.write(create_first_admin())
