"""Which product each row of a sheet belongs to: one in the catalogue, or one that an earlier row began."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from catalog.importers import values
from catalog.importers.headers import label
from catalog.importers.options import options_of
from catalog.importers.sheets import Row
from catalog.models import Product

# Put before a key that is not yet a handle. No cell starts with it.
UNDECIDED = "\n"


def handle_from(name: str) -> str:
    # Not `slugify`, which drops Thai vowels and tone marks.
    return re.sub(r"[\s/?#%\\]+", "-", name.casefold())[:255]


class Catalogue:
    """The shop's own products, as a sheet may name them."""

    def __init__(self) -> None:
        self.skus: dict[str, Counter[str]] = defaultdict(Counter)
        self._by_sku: dict[str, set[str]] = defaultdict(set)
        self._by_title: dict[str, set[str]] = defaultdict(set)
        rows = Product.objects.filter(is_sample=False).values_list("handle", "title", "variants__sku")
        for handle, title, sku in rows.iterator():
            self.skus[handle][sku or ""] += 1
            self._by_sku[sku or ""].add(handle)
            self._by_title[handle_from(title)].add(handle)

    def __contains__(self, handle: str) -> bool:
        return handle in self.skus

    def owner(self, sku: str, name: str) -> str | None:
        """A name counts only where the row or the product has no SKU."""
        if (sku or handle_from(name)) in self:
            return sku or handle_from(name)
        namesakes = {each for each in self._by_title.get(handle_from(name), ()) if not (sku and any(self.skus[each]))}
        found = (sku and self._by_sku.get(sku)) or namesakes
        return min(found) if len(found) == 1 else None


class Handles:
    def __init__(self) -> None:
        self.catalogue = Catalogue()
        # The handle of each family of rows. It is that of the first row, unless a later one is in the catalogue.
        self.aliases: dict[str, str] = {}
        self._first_rows: dict[str, tuple[str, str]] = {}
        self._families: dict[str, str] = {}
        self._taken: set[tuple[str, str]] = set()

    def keyed(self, rows: Iterable[Row]) -> Iterator[tuple[str, Row]]:
        """The key is empty for a row that is no product."""
        above = ""
        for row in rows:
            sku, name = values.code(row, "sku") or "", row["name"]
            if not _is_product(row, sku):
                yield (above := ""), row
                continue
            self._check_sku(row, sku)
            group = values.code(row, "group") or ""
            owner = group if group in self.catalogue else self.catalogue.owner(sku, name)
            family = self._family(row, sku, group, above)
            if family not in self.aliases or (owner and self.aliases[family] not in self.catalogue):
                self.aliases[family] = owner or group or sku or handle_from(name)
            above = family
            yield owner or family, row

    def _family(self, row: Row, sku: str, group: str, above: str) -> str:
        """Rows of one name are one product if they differ in their options, even with a SKU each."""
        options = str(options_of(row) or "")
        if group:
            family = f"{UNDECIDED}group {group}"
        elif sku in self._families:
            family = self._families[sku]
        elif options and row.get("name") == "" and above:
            family = above
        else:
            family = f"{UNDECIDED}name {handle_from(row['name'])}"
            if sku and not (options and row["name"] and (family, options) not in self._taken):
                family = f"{UNDECIDED}sku {sku}"
        if sku:
            self._families[sku] = family
        if options:
            self._taken.add((family, options))
        return family

    def _check_sku(self, row: Row, sku: str) -> None:
        if sku and row["name"] and not row["group"]:
            name, place = self._first_rows.setdefault(f"{sku} {options_of(row)}", (label(row["name"]), row.place))
            if name != label(row["name"]):
                cause = _("The SKU “%(sku)s” already belongs to another product (%(place)s).")
                row.refuse(cause % {"sku": sku, "place": place})


def _is_product(row: Row, sku: str) -> bool:
    """Not a total, or a row of units."""
    name = row["name"]
    if values.is_total(sku or name) and not (sku and name):
        return False
    return bool(label(sku) or label(name) or row["group"] or options_of(row))
