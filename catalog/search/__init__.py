"""Finds products by words, meaning and filters together."""

from catalog.search.indexing import advance_revision, embed_pending_products, index_products, pending_count
from catalog.search.ranking import Hit, promise, rank, rank_these, repair
from catalog.search.word_index import current_index as warm_up

__all__ = [
    "Hit",
    "advance_revision",
    "embed_pending_products",
    "index_products",
    "pending_count",
    "promise",
    "rank",
    "rank_these",
    "repair",
    "warm_up",
]
