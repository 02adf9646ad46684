from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.template.defaultfilters import filesizeformat

from shop_assistant.local.backups.saving import back_up


class Command(BaseCommand):
    help = "Writes the whole shop, running or not, into one private file."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, or an earlier backup to replace")

    def handle(self, *, file: Path, **options: Any) -> None:
        back_up(file)
        size = filesizeformat(file.stat().st_size)
        self.stdout.write(f"Saved the shop to {file} ({size}). It holds shoppers' data and the shop's keys.")
