"""The labelled messages."""

from pathlib import Path

from language.reader.labels import Labelled, parse_line

MESSAGES = Path(__file__).parent / "messages"
HELD_OUT = Path(__file__).parent / "held_out"


def load(*paths: Path) -> list[Labelled]:
    """The messages of these files, and of the `.tsv` files in these folders."""
    messages = []
    for file in (file for path in paths for file in (sorted(path.glob("*.tsv")) if path.is_dir() else [path])):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            try:
                messages.append(parse_line(line))
            except ValueError as error:
                raise ValueError(f"{file}, line {number}: {error}") from error
    return messages


def apart_from(messages: list[Labelled], held_out: list[Labelled]) -> list[Labelled]:
    """Without repeats, and without what a held-out message also says: two writers both think of "ok"."""
    held = {_wording(message) for message in held_out}
    unique = {(_wording(message), message.context): message for message in messages}
    # A short reply is kept, since it can be worded in few ways and could not be learnt otherwise.
    return [message for (wording, _), message in unique.items() if wording not in held or len(wording) <= 12]


def _wording(message: Labelled) -> str:
    return "".join(message.text.casefold().split())
