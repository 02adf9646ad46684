from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import Progress

from catalog.importers import BadSheet
from catalog.importers.headers import Columns
from catalog.importers.other_columns import PRIVATE, VISIBLE
from catalog.records import BadInput
from catalog.writer import Report


class ImportCommand(BaseCommand):
    """What `import_products` and `import_orders` share."""

    fields: Columns

    @property
    def uses(self) -> list[str]:
        return [*self.fields, VISIBLE, PRIVATE]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--preview", action="store_true", help="show what would change, and change nothing")
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            metavar="HEADER=FIELD",
            help=f"use a column as one of: {', '.join(self.uses)}",
        )

    def run_import(self, importer: Callable[..., Report], options: dict[str, Any], **extra: Any) -> None:
        console = Console(stderr=True)
        try:
            with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
                task = bar.add_task(options["file"].name, total=None)
                report = importer(
                    options["file"],
                    columns=self._chosen_columns(options["column"]),
                    preview=options["preview"],
                    progress=lambda done, total: bar.update(task, completed=done, total=total),
                    **extra,
                )
        except BadSheet as error:
            advice = "Nothing was changed. If a column was misread, name it with --column 'HEADER=FIELD'."
            raise CommandError(f"{error}\n{advice}") from error
        except (BadInput, OSError) as error:
            raise CommandError(f"{error}\nNothing was changed.") from error
        self._print(report, preview=options["preview"], in_full=options["verbosity"] > 1)

    def _chosen_columns(self, pairs: list[str]) -> dict[str, str]:
        chosen = {header: field or PRIVATE for header, _equals, field in (pair.rpartition("=") for pair in pairs)}
        if "" in chosen or not set(chosen.values()) <= set(self.uses):
            raise CommandError(f"--column takes HEADER=FIELD, where FIELD is one of: {', '.join(self.uses)}.")
        return chosen

    def _print(self, report: Report, *, preview: bool, in_full: bool) -> None:
        lines = [*(report.changes if preview or in_full else []), *report.warnings, f"Read as {report.format}."]
        for use, heading in ((VISIBLE, "Shown to customers as specifications"), (PRIVATE, "Columns left out")):
            if headers := [header for header, each in report.columns if each == use]:
                lines.append(f"{heading}: {', '.join(headers)}.")
        lines += report.summary()
        if preview:
            lines.append("This was a preview: nothing was changed.")
        self.stdout.write("\n".join(lines))
