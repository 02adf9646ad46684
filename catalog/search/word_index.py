"""The catalogue's terms and traits, held in this process and checked against Postgres on every use."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Self

import numpy as np
from numpy.typing import NDArray

from catalog.models import ProductEntry
from catalog.search.trait_index import TraitIndex
from language import prepared
from language.ranking import TermIndex

_ROWS_AT_ONCE = 5_000


@dataclass(frozen=True)
class WordIndex:
    revision: int = 0
    product_ids: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    name_terms: NDArray[np.object_] = field(default_factory=lambda: np.zeros(0, object))
    names: TermIndex = field(default_factory=lambda: TermIndex.of([]))
    details: TermIndex = field(default_factory=lambda: TermIndex.of([]))
    vocabulary: tuple[str, ...] = ()  # Sorted. It may hold words that no product has any more.
    traits: TraitIndex = field(default_factory=TraitIndex)

    def __len__(self) -> int:
        return len(self.product_ids)

    def frequency(self, term: str) -> int:
        return len(self.names.occurrences(term)) + len(self.details.occurrences(term))

    def updated(self, rows: Iterable[tuple[int, str, str]], revision: int) -> Self:
        """A new index in which these products have these name and detail terms."""
        ids, name_terms, detail_terms = zip(*rows, strict=True)
        kept = np.flatnonzero(~np.isin(self.product_ids, ids))
        names, details = [terms.split() for terms in name_terms], [terms.split() for terms in detail_terms]
        new_words = {term for term in set(chain(*names, *details)) if term[0].isalpha() and not self.frequency(term)}
        return type(self)(
            revision,
            np.concatenate([self.product_ids[kept], ids]),
            np.concatenate([self.name_terms[kept], np.array(name_terms, object)]),
            self.names.take(kept) + TermIndex.of(names),
            self.details.take(kept) + TermIndex.of(details),
            tuple(dict.fromkeys(sorted([*self.vocabulary, *new_words]))),
            self.traits.updated(kept, ids),
        )


_index = WordIndex()
_lock = threading.Lock()


def current_index() -> WordIndex:
    """Only entries that changed since the last call are read."""
    global _index  # noqa: PLW0603
    if _latest_revision() != _index.revision:
        with _lock:
            # Asked again, since another thread may have gone past the first answer.
            if (revision := _latest_revision()) != _index.revision:
                _index = _caught_up(_index, revision)
    return _index


def _latest_revision() -> int:
    return int(prepared.execute("SELECT coalesce(max(revision), 0) FROM catalog_productentry")[0][0])


def _caught_up(index: WordIndex, revision: int) -> WordIndex:
    if revision < index.revision or _holds_deleted_products(index):
        index = WordIndex()
    changed = ProductEntry.objects.filter(revision__gt=index.revision, revision__lte=revision)
    rows = iter(changed.values_list("pk", "name_terms", "detail_terms"))
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        index = index.updated(batch, revision)
    return index


def _holds_deleted_products(index: WordIndex) -> bool:
    """They are never found, since results are checked in Postgres, but their words would pass for good spelling."""
    return bool(len(index)) and ProductEntry.objects.filter(pk__lte=index.product_ids.max()).count() < len(index)
