"""Which stored variants a record's variants are. Nothing here touches the database."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable

from catalog.models import Variant
from catalog.records import ProductRecord, VariantRecord


def match_variants(record: ProductRecord, given: list[VariantRecord], stored: list[Variant]) -> list[list[Variant]]:
    """For each one given: none if it is new, and several if it does not say which of them it means."""
    skus = Counter(variant.sku for variant in stored)

    def own_sku(variant: Variant | VariantRecord) -> str | None:
        # All sizes may share a SKU, and a product with one variant does not show whether they would.
        return variant.sku if stored[1:] and skus[variant.sku or ""] == 1 else None

    clues: list[Callable[[Variant | VariantRecord], Hashable]] = [
        lambda variant: variant.external_id,
        lambda variant: variant.options is not None and (_options(variant), variant.sku),
        lambda variant: variant.options is not None and (_options(variant),),
        own_sku,
    ]
    matches: list[list[Variant]] = [[] for _each in given]
    free = {variant.pk: variant for variant in stored}
    for clue in clues:
        if all(matches):
            return matches
        by_clue = defaultdict(list)
        for variant in free.values():
            by_clue[clue(variant)].append(variant)
        for each, match in zip(given, matches, strict=True):
            if not match and (key := clue(each)) and by_clue[key]:
                match.append(free.pop(by_clue[key].pop(0).pk))
    for each, match in zip(given, matches, strict=True):
        fitting = [] if match else [variant for variant in free.values() if _may_be(each, variant, record.handle)]
        if len(fitting) == 1 or not record.lists_all_variants:
            match += [free.pop(variant.pk) for variant in fitting]
    return matches


def option_values(variant: Variant | VariantRecord) -> set[str]:
    return {value.casefold() for value in (variant.options or {}).values()}


def _options(variant: Variant | VariantRecord) -> frozenset[tuple[str, str]]:
    return frozenset((name.casefold(), value.casefold()) for name, value in (variant.options or {}).items())


def _may_be(given: VariantRecord, stored: Variant, handle: str) -> bool:
    """A sheet may name the options differently, or give only some of them."""
    if (given.external_id and stored.external_id) or (
        given.sku and stored.sku and given.sku not in (stored.sku, handle)
    ):
        return False
    return option_values(given) <= option_values(stored) or not stored.options
