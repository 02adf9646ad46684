from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from memory.knowledge.exporting import export_knowledge
from memory.knowledge.management.base import KnowledgeCommand
from memory.knowledge.models import Article


class Command(KnowledgeCommand):
    help = "Writes the shop's articles as an OKF bundle."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *, folder: Path, **options: Any) -> str:
        for path in export_knowledge(folder):
            self.stdout.write(f"Not in the shop, and left as it was: {path}")
        return f"Articles written to {folder}: {Article.objects.count()}."
