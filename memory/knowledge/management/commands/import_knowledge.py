from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from memory.knowledge.importing import import_knowledge
from memory.knowledge.management.base import KnowledgeCommand


class Command(KnowledgeCommand):
    help = "Adds or updates articles from a FAQ sheet, a Markdown file, or an OKF bundle as a folder or a zip."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path)

    def handle(self, *, path: Path, **options: Any) -> str:
        return str(import_knowledge(path))
