"""A bundle's `log.md`: entries under a heading for each day, newest first."""

import re

DAY_HEADING = re.compile(r"^## +(\d{4}-\d\d-\d\d)[ \t]*$\n?", re.MULTILINE)
EMPTY = "# Update log\n"


def entries_of(log: str) -> dict[str, list[str]]:
    _preface, *rest = DAY_HEADING.split(log)
    return {day: list(filter(str.strip, text.split("\n"))) for day, text in zip(rest[::2], rest[1::2], strict=True)}


def merged(log: str, entries: dict[str, list[str]]) -> str:
    """The log with those of the entries that it lacks. What it already says is left as it is."""
    present = entries_of(log)
    for day, lines in entries.items():
        known = set(present.get(day, ()))
        if new := "".join(f"{line}\n" for line in dict.fromkeys(lines) if line not in known):
            log = _with(log, day, new)
    return log


def _with(log: str, day: str, lines: str) -> str:
    heading = next((match for match in DAY_HEADING.finditer(log) if match[1] <= day), None)
    if heading is None:
        return f"{log.rstrip()}\n\n## {day}\n\n{lines}"
    if heading[1] < day:
        return f"{log[: heading.start()]}## {day}\n\n{lines}\n{log[heading.start() :]}"
    return f"{log[: heading.start()]}## {day}\n\n{lines}{log[heading.end() :].lstrip()}"
