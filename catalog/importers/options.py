"""The sizes, colours and other options in a row of a sheet."""

import re
from itertools import product

from catalog.importers.headers import label
from catalog.importers.sheets import Row
from language.lexicon import concepts_in, glossary

NAMES = {"size": "Size", "colour": "Color", "option": "Option"}
MOST_IN_A_CELL = 40
LETTER_SIZE = r"(?:[2-9]?X{0,4}[SL]|M|F)"
SIZE = re.compile(rf"(?:size|ไซส์|ไซซ์|เบอร์|EU)?\s*(?:{LETTER_SIZE}|\d\d(?:\.5)?)|free ?size|ฟรีไซส์", re.IGNORECASE)
# "S/M" is one size, and "1,5 kg" and "1,000 ml" are one number each.
SIZE_RUN = re.compile(rf"{LETTER_SIZE}(?: +{LETTER_SIZE})+|\w{{1,4}}(?: ?/ ?\w{{1,4}}){{2,}}", re.IGNORECASE)
ONE_NUMBER = re.compile(r"\D*(?:\d,\d{1,3}|\d\d,\d(?:\d\d)?)\D*")
ONE_SIZE = re.compile(r"\S+|[\d.]+ \S+|(?:size|ไซส์|เบอร์|EU|US|UK) \S+|\S+ size", re.IGNORECASE)
NO_OPTION = {"default", "defaulttitle", "ค่าเริ่มต้น"}


def options_of(row: Row) -> dict[str, str]:
    return {name: row[field] for field, name in NAMES.items() if label(row[field])}


def listed_options(row: Row, *, is_only_row: bool) -> list[dict[str, str]]:
    """A cell such as "S, M, L" stands for a variant in each. Among several rows, "Black, M" is one choice."""
    options = options_of(row)
    lists = [[text] if name == "Option" and not is_only_row else _listed(name, text) for name, text in options.items()]
    return [dict(zip(options, choice, strict=True)) for choice in product(*lists)]


def named_options(variations: list[str]) -> list[dict[str, str]]:
    """Marketplaces give the variations of a product as "Black,M", without saying what each part is."""
    parts = [[] if label(text) in NO_OPTION else _parts(text) for text in variations]
    names: list[str] = []
    for number in range(max(map(len, parts))):
        name = _kind([each[number] for each in parts if each[number:]])
        names.append(f"Option {number + 1}" if name in names else name)
    return [dict(zip(names, each, strict=False)) for each in parts]


def _parts(variation: str) -> list[str]:
    return [part.strip() for part in variation.split(",") if part.strip()]


def _kind(values: list[str]) -> str:
    if all(map(SIZE.fullmatch, values)):
        return "Size"
    are_colours = all(any(glossary().facets[each] == "colour" for each in concepts_in(value)) for value in values)
    return "Color" if are_colours else "Option"


def _listed(name: str, text: str) -> list[str]:
    separator = "[/ ]" if name == "Size" and SIZE_RUN.fullmatch(text) else r"[,;|\n]"
    values = list(dict.fromkeys(filter(None, map(str.strip, re.split(separator, text)))))
    # "W 10 cm, H 20 cm" describes one size.
    is_one = ONE_NUMBER.fullmatch(text) or (name == "Size" and not all(map(ONE_SIZE.fullmatch, values)))
    return [text] if is_one or len(values) > MOST_IN_A_CELL else values
