"""Which products and variants have which traits. Postgres takes too long to test thousands of them at every turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from django.db.models import F
from numpy.typing import NDArray

from catalog.models import Product, Variant
from catalog.search.postings import Postings
from infrastructure.sql import Among
from language.ranking import Positions

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class TraitIndex:
    """Products are in the order of the word index that this is part of."""

    products: Postings = field(default_factory=Postings.empty)
    variants: Postings = field(default_factory=Postings.empty)
    variant_ids: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    owners: Positions = field(default_factory=lambda: np.zeros(0, np.intp))  # Each variant's product.

    def products_having(self, traits: Iterable[str]) -> Mask:
        return _having(self.products, traits)

    def options_having(self, traits: Iterable[str]) -> Mask:
        """For each variant, whether its own options have any of the traits."""
        return _having(self.variants, traits)

    def updated(self, kept: Positions, added_ids: Sequence[int]) -> Self:
        """A new index of the products at the positions `kept`, then of those added, as Postgres has them."""
        products = dict(Product.objects.filter(Among(F("pk"), list(added_ids))).values_list("pk", "traits"))
        added = Variant.objects.filter(Among(F("product"), list(added_ids))).order_by()
        variants = list(added.values_list("pk", "product", "traits"))
        places = {pk: place for place, pk in enumerate(added_ids, len(kept))}
        still = np.flatnonzero(np.isin(self.owners, kept))
        return type(self)(
            self.products.updated(kept, (products.get(pk, []) for pk in added_ids)),
            self.variants.updated(still, (traits for _, _, traits in variants)),
            np.concatenate([self.variant_ids[still], np.array([pk for pk, _, _ in variants], np.int64)]),
            np.concatenate(
                [kept.searchsorted(self.owners[still]), np.array([places[owner] for _, owner, _ in variants], np.intp)]
            ),
        )


def _having(index: Postings, traits: Iterable[str]) -> Mask:
    found = np.zeros(len(index), bool)
    for trait in traits:
        found[index.occurrences(trait)] = True
    return found
