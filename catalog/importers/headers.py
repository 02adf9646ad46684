"""Which field each column of a sheet holds."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache

from django.utils.translation import gettext as _

from catalog.records import BadInput

NOT_A_LETTER = re.compile(r"[^\wก-๎]|_")
BRACKETED = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]")
COST = re.compile("cost|wholesale|supplier|ทุน|ราคา.*ส่ง|ราคา.*ซื้อ", re.IGNORECASE)

# Each field's possible headers, the likeliest first. A star stands for any text.
Columns = Mapping[str, Sequence[str]]


@lru_cache(maxsize=4096)
def label(header: str) -> str:
    """The same for "Unit_Price", "unit price" and "UNIT PRICE *"."""
    return NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", header).casefold())


def fits(text: str, pattern: str) -> bool:
    return fnmatchcase(label(text), "*".join(map(label, pattern.split("*"))))


def match(headers: Sequence[str], columns: Columns, chosen: Mapping[str, str]) -> dict[int, str]:
    """`chosen` maps headers to fields. A column whose field was given to another is left without one."""
    picked = {index: chosen[header] for index, header in enumerate(headers) if header in chosen}
    fields = {index: field for index, field in _guess(headers, columns).items() if field not in picked.values()}
    fields = {index: field for index, field in (fields | picked).items() if field in columns}
    if len({(field, headers[index]) for index, field in fields.items()}) > len(set(fields.values())):
        raise BadInput(_("Two columns are set to the same thing. Leave one of them out."))
    return fields


def _guess(headers: Sequence[str], columns: Columns) -> dict[int, str]:
    """A whole header counts before a part of one, as in "ราคา (บาท)" or "ชื่อ / Name"."""
    fields: dict[int, str] = {}
    for spellings in (_whole, _parts):
        positions: dict[str, list[int]] = {}
        for index, header in enumerate(headers):
            # "Price (cost)" and "Price / Wholesale" must not be taken as the price.
            for spelling in [] if COST.search(header[:100]) else spellings(header[:100]):
                positions.setdefault(spelling, []).append(index)
        for field, names in columns.items():
            free = (index for name in names for index in _named(name, positions) if index not in fields)
            if field not in fields.values() and (found := next(free, None)) is not None:
                fields[found] = field
    return fields


def _named(name: str, positions: Mapping[str, list[int]]) -> Iterator[int]:
    if "*" in name:
        return (index for spelling, indexes in positions.items() if fits(spelling, name) for index in indexes)
    return iter(positions.get(label(name), []))


def _whole(header: str) -> list[str]:
    return [label(header)]


def _parts(header: str) -> list[str]:
    return [label(part) for part in re.split(r"[/\n]", BRACKETED.sub("", header))]
