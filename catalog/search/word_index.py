"""The catalogue's terms and traits, held in this process and checked against Postgres on every use."""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from django.db.models import F
from numpy.typing import NDArray

from catalog.models import ProductEntry
from catalog.search.postings import Postings
from catalog.search.trait_index import Mask, TraitIndex
from infrastructure.sql import Among, execute, execute_prepared
from infrastructure.turn_cache import once_a_turn
from language.lexicon import glossary
from language.ranking import Positions

_ROWS_AT_ONCE = 2_500
_ANSWERS_KEPT = 1000
_REVISIONS = "SELECT string_agg(int8send(product_id) || int8send(revision), '') FROM catalog_productentry"


class Row(NamedTuple):
    pk: int
    revision: int
    name_terms: str
    detail_terms: str


@dataclass(frozen=True)
class WordIndex:
    revision: int = 0
    product_ids: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    revisions: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    name_terms: NDArray[np.object_] = field(default_factory=lambda: np.zeros(0, object))
    names: Postings = field(default_factory=Postings.empty)
    details: Postings = field(default_factory=Postings.empty)
    vocabulary: tuple[str, ...] = ()  # Sorted. It may hold words that no product has any more.
    traits: TraitIndex = field(default_factory=TraitIndex)
    # A search asks about the same sizes, colours and kinds many times, and so does the next.
    # The keys are hashes, since the words are a shopper's.
    _answers: dict[int, NDArray[np.uint8]] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return len(self.product_ids)

    def frequency(self, term: str) -> int:
        return len(self.names.occurrences(term)) + len(self.details.occurrences(term))

    def positions_of(self, product_ids: Sequence[int]) -> Positions:
        return np.flatnonzero(np.isin(self.product_ids, product_ids))

    def products_having(self, traits: Iterable[str]) -> Mask:
        """Any of the traits. `text:X` is a term anywhere in the listing, and a product has what any variant has."""
        return self._answer(self._products_having, traits)[: len(self)]

    def variants_having(self, traits: Iterable[str], among: Positions) -> Mask:
        return self._answer(self._variants_having, traits).take(among)

    def options_having(self, traits: Iterable[str], among: Positions) -> Mask:
        return self._answer(self.traits.options_having, traits).take(among)

    def _answer(self, find: Callable[[frozenset[str]], Mask], traits: Iterable[str]) -> Mask:
        """Padded to a whole number of bytes."""
        asked = frozenset(traits)
        if (bits := self._answers.get(key := hash((find.__name__, asked)))) is None:
            if len(self._answers) >= _ANSWERS_KEPT:
                self._answers.clear()
            bits = self._answers[key] = np.packbits(find(asked))
        return np.unpackbits(bits).view(bool)

    def _products_having(self, traits: frozenset[str]) -> Mask:
        found = self._listings_having(traits)
        found[self.traits.owners[self.traits.options_having(traits)]] = True
        return found

    def _variants_having(self, traits: Iterable[str]) -> Mask:
        """A variant's own colour, grind or fit replaces those that the product's text mentions."""
        by_facet = defaultdict(list)
        for trait in traits:
            relation, _, concept = trait.partition(":")
            by_facet[glossary().facets.get(concept, "") if relation in ("is", "has") else ""].append(trait)
        found, owners = np.zeros(len(self.traits.owners), bool), self.traits.owners
        for facet, group in by_facet.items():
            is_replaced = self.traits.options_having([f"facet:{facet}"])
            found |= self.traits.options_having(group)
            if words := [trait for trait in group if trait.startswith("word:")]:
                # The case for an iPhone 13 is no case for an iPhone 15, though one listing has both.
                is_replaced |= np.isin(owners, owners[self.traits.options_having(words)])
            found |= self._listings_having(group)[owners] & ~is_replaced
        return found

    def _listings_having(self, traits: Collection[str]) -> Mask:
        found = self.traits.products_having(traits)
        for term in (trait.removeprefix("text:") for trait in traits if trait.startswith("text:")):
            found[self.names.occurrences(term)] = found[self.details.occurrences(term)] = True
        return found

    def updated(self, kept: Positions, rows: Sequence[Row]) -> Self:
        """A new index of the terms of the products at the positions `kept`, then of these."""
        names, details = [row.name_terms.split() for row in rows], [row.detail_terms.split() for row in rows]
        new_words = {term for term in set(chain(*names, *details)) if term[0].isalpha()}.difference(self.vocabulary)
        return replace(
            self,
            product_ids=np.concatenate([self.product_ids[kept], np.array([row.pk for row in rows], np.int64)]),
            revisions=np.concatenate([self.revisions[kept], np.array([row.revision for row in rows], np.int64)]),
            name_terms=np.concatenate([self.name_terms[kept], np.array([row.name_terms for row in rows], object)]),
            names=self.names.updated(kept, names),
            details=self.details.updated(kept, details),
            vocabulary=tuple(sorted([*self.vocabulary, *new_words])),
        )


_index = WordIndex()
_is_in_use = False
_lock = threading.Lock()


@once_a_turn
def current_index() -> WordIndex:
    """Only entries that changed since the last call are read."""
    global _index, _is_in_use  # noqa: PLW0603
    index, _is_in_use = _index, True
    if _latest_revision() != index.revision:
        with _lock:
            # Asked again, since another thread may have gone past the first answer.
            if (revision := _latest_revision()) != _index.revision:
                _index = _caught_up(_index, revision)
            index = _index
    return index


def drop_unused_index() -> None:
    """Frees the index if it was not asked for since the last call."""
    global _index, _is_in_use
    with _lock:
        _index, _is_in_use = _index if _is_in_use else WordIndex(), False


def _latest_revision() -> int:
    return int(execute_prepared("SELECT coalesce(max(revision), 0) FROM catalog_productentry")[0][0])


def _caught_up(index: WordIndex, revision: int) -> WordIndex:
    """Deleted products go too, or their words would count as correct spelling."""
    [(packed,)] = execute(_REVISIONS)
    stored = np.frombuffer(packed or b"", [("id", ">i8"), ("revision", ">i8")])
    _, known, current = np.intersect1d(index.product_ids, stored["id"], assume_unique=True, return_indices=True)
    unchanged = index.revisions[known] == stored["revision"][current]
    kept, wanted = np.sort(known[unchanged]), np.delete(stored["id"], current[unchanged])
    for batch in np.array_split(wanted, len(wanted) // _ROWS_AT_ONCE + 1):
        entries = ProductEntry.objects.filter(Among(F("pk"), batch.tolist()))
        rows = list(map(Row._make, entries.values_list(*Row._fields)))
        index = replace(index.updated(kept, rows), traits=index.traits.updated(kept, [row.pk for row in rows]))
        kept = np.arange(len(index))
    return replace(index, revision=revision)
