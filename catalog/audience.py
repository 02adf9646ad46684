"""Whom a shop's goods are mostly for, when that is not the shopper."""

from catalog.search.word_index import current_index

SIGNS = {"pet": {"facet:animal", "is:pet"}, "kids": {"has:kids", "facet:age", "is:nappy", "is:toy"}}


def shop_serves() -> str:
    """Either "pet" or "kids", or else empty."""
    index = current_index()
    return next((who for who, traits in SIGNS.items() if 2 * index.products_having(traits).sum() > len(index)), "")
