"""Whom a shop's goods are mostly for, when that is not the shopper."""

from catalog.search.word_index import current_index

# The signs, and the share of products that must have one. Many things for children do not say so.
SIGNS = {
    "pet": ({"facet:animal", "is:pet"}, 0.5),
    "kids": ({"has:kids", "facet:age", "is:nappy", "is:toy", "is:school"}, 0.4),
}


def shop_serves() -> str:
    """Either "pet" or "kids", or else empty."""
    index = current_index()
    served = (who for who, (traits, share) in SIGNS.items() if index.products_having(traits).sum() > share * len(index))
    return next(served, "")
