"""The variants that may still be offered. Traits are tested in this process, and prices come from Postgres."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from catalog.keywords import Keyword
from catalog.likely_prices import likely_prices
from catalog.prices import prices_for_sale
from catalog.query import Filter, Traits
from catalog.search.trait_index import Mask
from catalog.search.word_index import WordIndex
from language.ranking import Positions, best_first

NAMED, MENTIONED = 1.0, 0.8


@dataclass(frozen=True)
class Pool:
    index: WordIndex
    variants: Positions
    # Not a number, until `at_likely_prices` or `for_sale` has set them.
    prices: NDArray[np.float64]
    on_sale: Mask

    @classmethod
    def of(cls, products: Mask, index: WordIndex) -> Self:
        variants = np.flatnonzero(products[index.traits.owners])
        return cls(index, variants, np.full(len(variants), np.nan), np.ones(len(variants), bool))

    def __len__(self) -> int:
        return len(self.variants)

    @property
    def variant_ids(self) -> NDArray[np.int64]:
        return self.index.traits.variant_ids[self.variants]

    @cached_property
    def product_ids(self) -> NDArray[np.int64]:
        return self.index.product_ids[self.index.traits.owners[self.variants]]

    def where(self, kept: Mask | Positions) -> Self:
        kept = np.flatnonzero(kept) if kept.dtype == bool else kept  # Positions are far quicker to apply.
        return type(self)(self.index, self.variants[kept], self.prices[kept], self.on_sale[kept])

    def at_likely_prices(self) -> Self:
        prices, on_sale = likely_prices(self.variant_ids)
        return replace(self, prices=prices, on_sale=on_sale)

    def for_sale(self) -> Self:
        ids = self.variant_ids.tolist()
        known = prices_for_sale(ids)
        now, regular = np.array([known.get(pk, (np.nan, np.nan)) for pk in ids]).reshape(-1, 2).T
        return replace(self, prices=now, on_sale=now < regular).where(~np.isnan(now))

    def leaders_for_sale(self, scores: NDArray[np.float64], count: int) -> Self:
        """The products for sale in one of the `count` variants that score highest, with their other variants."""
        leaders = self.where(best_first(scores, count))
        found = self.where(np.isin(self.product_ids, leaders.product_ids)).for_sale()
        leading = found.product_ids[np.isin(found.variant_ids, leaders.variant_ids)]
        return found.where(np.isin(found.product_ids, leading))

    def having(self, *each_of: Iterable[str]) -> Mask:
        """Whether each variant, or its product, has a trait from every one of the sets."""
        found = np.ones(len(self), bool)
        for traits in each_of:
            found &= self.index.variants_having(traits, self.variants)
        return found

    def having_option(self, traits: Traits) -> Mask:
        return self.index.options_having(traits, self.variants)

    def is_subject_to(self, test: Filter) -> Mask:
        return self.having(*test.about) & ~self.having(test.unless) if test.unless else self.having(*test.about)

    def meets(self, test: Filter) -> Mask:
        met = self.is_subject_to(test) & self.having(*test.has)
        if test.lacks:
            met &= ~self.having(*test.lacks)
        if test.min_price is not None:
            met &= ~(self.prices < float(test.min_price))
        if test.max_price is not None:
            met &= ~(self.prices > float(test.max_price))
        return met & self.on_sale if test.on_sale else met

    def passes(self, test: Filter) -> Mask:
        return ~self.is_subject_to(test) | self.meets(test)

    def fit(self, keywords: Sequence[Keyword]) -> NDArray[np.float64]:
        """How well each variant answers the keywords. "Not for oily skin" counts against oily skin."""
        total = np.zeros(len(self))
        for each in keywords:
            mentioned = self.having(each.mentioned) * (MENTIONED if each.facet != "filler" else 0)
            total += np.where(self.having(each.unfit), -NAMED, np.maximum(self.having(each.named) * NAMED, mentioned))
        return total

    def best_of_each_product(self, scores: NDArray[np.float64]) -> Self:
        product, best = self.index.traits.owners[self.variants], np.full(len(self.index), -np.inf)
        np.maximum.at(best, product, scores)
        return self.where(scores == best[product])
