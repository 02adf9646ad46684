"""Which of today's variants an order line is for."""

from collections import defaultdict

from django.db.models import Q

from catalog.models import Product, Variant
from catalog.records import OrderLineRecord


class VariantFinder:
    def __init__(self, lines: list[OrderLineRecord]) -> None:
        ids = {line.variant_external_id for line in lines} - {""}
        skus = {line.sku for line in lines} - {""}
        titles = {title for line in lines for title in (line.title, line.title.rpartition(" - ")[0])}
        named = list(Product.objects.filter(title__in=titles).values_list("pk", flat=True))
        candidates = Variant.objects.filter(Q(external_id__in=ids) | Q(sku__in=skus) | Q(product__in=named))
        self._known: dict[tuple[str, object], set[int]] = defaultdict(set)
        for pk, id_, sku, title, options in candidates.values_list(
            "pk", "external_id", "sku", "product__title", "options"
        ):
            self._known["id", id_].add(pk)
            self._known["sku", sku].add(pk)
            self._known["title", title].add(pk)
            self._known[title, frozenset(options.values())].add(pk)

    def find(self, line: OrderLineRecord) -> int | None:
        """By the first clue that fits exactly one. Shopify names a line "Title - S / Black"."""
        title, _dash, choice = line.title.rpartition(" - ")
        clues = [
            ("id", line.variant_external_id),
            ("sku", line.sku),
            (title, frozenset(choice.split(" / "))),
            ("title", line.title),
        ]
        return next((min(found) for clue in clues if clue[1] and len(found := self._known[clue]) == 1), None)
