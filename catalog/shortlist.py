"""Thinning a large catalogue to the products that fit and match best.

Traits are tested in this process. Stock and prices change by the minute, so Postgres tests those, best matches first.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np
from django.db.models import F, FloatField, Q
from django.db.models.functions import Cast
from numpy.typing import NDArray

from catalog.models import Variant
from catalog.search.trait_index import Mask
from catalog.search.word_index import WordIndex
from catalog.wishes import Need
from infrastructure.sql import Among
from language.ranking import Positions, Scores, best_first


@dataclass(frozen=True)
class Fitting:
    """The variants whose traits pass some needs, with the prices at which each of them would."""

    index: WordIndex
    variants: Positions
    lowest: NDArray[np.float64]
    highest: NDArray[np.float64]

    @classmethod
    def of(cls, needs: Sequence[Need], products: Mask, index: WordIndex) -> Self:
        """`Need.allows`, for all the variants of these products at once."""
        variants = np.flatnonzero(products[index.traits.owners])
        lowest, highest = np.zeros(len(variants)), np.full(len(variants), np.inf)
        for need in needs:
            having = partial(index.traits.variants_having, among=variants)
            applies = np.logical_and.reduce([~having(need.unless), *map(having, need.about)])
            if need.lowest is not None:
                lowest[applies] = lowest[applies].clip(min=float(need.lowest))
            if need.highest is not None:
                highest[applies] = highest[applies].clip(max=float(need.highest))
            passing = ~applies | (~having(need.none_of) & (having(need.any_of) if need.any_of else True))
            variants, lowest, highest = variants[passing], lowest[passing], highest[passing]
        return cls(index, variants, lowest, highest)

    def best(self, scores: Scores, limit: int, keep: Callable[[list[int]], list[int]] = list) -> list[int]:
        """The ids of the highest-scoring products with such a variant for sale, of those that `keep` keeps."""
        found: list[int] = []
        for page in _pages(scores[self.index.traits.owners[self.variants]], size=3 * limit):
            owners = self.index.traits.owners[self.variants[self._for_sale(page)]]
            found = list(dict.fromkeys([*found, *keep(self.index.product_ids[owners].tolist())]))
            if len(found) >= limit:
                break
        return found[:limit]

    def _for_sale(self, page: Positions) -> Positions:
        ids = self.index.traits.variant_ids[self.variants[page]].tolist()
        lowest, highest = self.lowest[page], self.highest[page]
        known = dict(
            list(
                Variant.objects.for_sale()
                .filter(
                    Among(F("pk"), ids),
                    Q(current_price__gte=float(lowest.min()), current_price__lte=float(highest.max())),
                )
                .order_by()
                .values_list("pk", Cast("current_price", FloatField()))
            )
        )
        prices = np.array([known.get(pk, np.nan) for pk in ids])
        passing: Positions = page[(prices >= lowest) & (prices <= highest)]
        return passing


def _pages(scores: Scores, size: int) -> Iterator[Positions]:
    rest = np.arange(len(scores))
    while len(rest):
        best = best_first(scores[rest], size)
        yield rest[best]
        rest, size = np.delete(rest, best), size * 4
