"""The version of a data folder's layout, so that an older release never damages a newer one's data."""

from pathlib import Path

from django.core.management import CommandError

from infrastructure.folders import write_once

DATA_FORMAT = 1


def check_data_format(data: Path) -> None:
    found = write_once(data / "format", str(DATA_FORMAT))
    if not found.isdecimal() or int(found) > DATA_FORMAT:
        raise CommandError(
            f"{data} holds data of format {found}, and this release reads up to format {DATA_FORMAT}. "
            "Upgrade Shop Assistant to open it."
        )
