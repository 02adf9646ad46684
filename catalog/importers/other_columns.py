"""Which of a file's other columns customers may see, as specifications. The rest are never stored."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from catalog.importers.markup import plain_text
from catalog.importers.wording import WORDING
from catalog.models import ImportJob

VISIBLE, PRIVATE = "details", "private"
INTERNAL, PUBLIC = (
    re.compile("|".join(WORDING["other columns"][kind]), re.IGNORECASE) for kind in ("internal", "public")
)
UNITS = "|".join(WORDING["other columns"]["units"])
MEASURE = re.compile(rf"[\d.,x×/~ -]*\d ?(?:{UNITS})\.?|.*\((?:{UNITS})\.?\)", re.IGNORECASE)
MONEY = re.compile(r"[฿$]\s*\d|\d\s*(?:บาท|baht|thb|฿)", re.IGNORECASE)
# What Shopify and WooCommerce put around the name of a custom field.
FIELD_KEY = re.compile(
    r"\s*\((?:product|variant)\.metafields\..*\)$|^meta(?:field)?:\s*(?:\w+\.)?|\s*\[.*\]$", re.IGNORECASE
)
REMEMBERED_IMPORTS = 100


class OtherColumns:
    def __init__(self, chosen: Mapping[str, str] | None = None) -> None:
        """What was chosen for a column in an earlier import still holds, unless `chosen` says otherwise."""
        imports = ImportJob.objects.filter(kind=ImportJob.Kind.PRODUCTS, state=ImportJob.State.DONE).exclude(columns={})
        earlier = imports.order_by("-pk").values_list("columns", flat=True)[:REMEMBERED_IMPORTS]
        choices = {header: use for columns in [*reversed(earlier), chosen or {}] for header, use in columns.items()}
        self.chosen = {header: use for header, use in choices.items() if use in (VISIBLE, PRIVATE)}
        # The columns met so far, each with its use and its first value.
        self.uses: dict[str, str] = {}
        self.examples: dict[str, str] = {}

    def use_of(self, header: str, value: str, *, is_on_storefront: bool = False) -> str:
        if header not in self.uses:
            is_visible = not is_internal(header) and (is_on_storefront or _looks_public(header, value))
            self.uses[header] = self.chosen.get(header) or (VISIBLE if is_visible else PRIVATE)
            self.examples[header] = value[:60]
        return self.uses[header]

    def specifications(self, cells: Mapping[str, str], *, is_on_storefront: bool = False) -> dict[str, str]:
        found = {}
        for header, value in cells.items():
            if self.use_of(header, value, is_on_storefront=is_on_storefront) == VISIBLE:
                found[name_of(header)] = "; ".join(plain_text(value.strip("-– ") and value).splitlines())
            elif header in self.chosen:
                # An earlier import may have shown it.
                found[name_of(header)] = ""
        return found

    def of_variants(self, variants: Iterable[tuple[str, Mapping[str, str]]]) -> dict[str, str]:
        """Given each variant's name and cells. Where they differ, the value is like "S: 200 g; M: 250 g"."""
        values: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for variant, cells in variants:
            for name, value in self.specifications(cells).items():
                values[name][value].append(variant)
        return {name: _joined(by_value) for name, by_value in values.items()}


def is_internal(header: str) -> bool:
    return bool(INTERNAL.search(name_of(header)))


def name_of(header: str) -> str:
    return " ".join(re.sub("[_:*]", " ", FIELD_KEY.sub("", header)).split())


def _looks_public(header: str, value: str) -> bool:
    """In doubt a column is private, and an amount of money is always in doubt."""
    name = name_of(header)
    if MONEY.search(value) and len(value) < 20:
        return False
    return bool(".metafields.shopify." in header or PUBLIC.search(name) or any(map(MEASURE.fullmatch, (name, value))))


def _joined(by_value: Mapping[str, list[str]]) -> str:
    if len(by_value) == 1:
        return next(iter(by_value))
    parts = ([", ".join(filter(None, variants)), value] for value, variants in by_value.items() if value)
    return "; ".join(": ".join(filter(None, part)) for part in parts)
