"""A product's specifications as sentences, for its traits and for search."""

from collections.abc import Mapping

from language.lexicon import scan
from language.lexicon.labels import denied

YES = {"yes", "y", "true", "✓", "✔", "ใช่", "มี"}
NO = {"no", "n", "false", "0", "none", "ไม่", "ไม่ใช่", "ไม่มี"}


def specification_text(specifications: Mapping[str, str]) -> str:
    return "".join(f"{line}.\n" for item in specifications.items() if (line := _sentence(*item)))


def _sentence(name: str, value: str) -> str:
    if value.casefold() in YES:
        return name
    # "Nut free" with any answer but yes may have nuts, and "Halal: no" must not be found by a search for halal.
    ruled_out = sorted(token.word for token in denied(scan(name, typos=False)))
    if ruled_out:
        return name if value == "1" else ", ".join([*ruled_out, *([] if value.casefold() in NO else [value])])
    return "" if value.casefold() in NO else f"{name}: {value}"
