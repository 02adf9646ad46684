from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from shop_assistant.local.backups.restoring import restore


class Command(BaseCommand):
    help = "Restores a backup into an empty data folder, or into the empty database that DATABASE_URL names."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` wrote")

    def handle(self, *, file: Path, **options: Any) -> None:
        made_at = restore(file).made_at
        self.stdout.write(f"Restored the shop as of {made_at:%Y-%m-%d %H:%M} UTC. Start it with `shop-assistant up`.")
        self.stdout.write(
            "Customers who were erased after that time are back, and so is what they asked to have forgotten. "
            "Erase them again under Customers in the console."
        )
