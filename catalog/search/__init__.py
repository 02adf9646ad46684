"""Finds products by words, meaning and filters together."""

from catalog.search.indexing import advance_revision, embed_pending_products, index_products, pending_count
from catalog.search.ranking import Hit, rank, rank_these
from catalog.search.word_index import current_index as warm_up

__all__ = [
    "Hit",
    "advance_revision",
    "embed_pending_products",
    "index_products",
    "pending_count",
    "rank",
    "rank_these",
    "warm_up",
]
