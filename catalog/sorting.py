"""In which order the products that fit are offered."""

import numpy as np
from numpy.typing import NDArray

from catalog.pool import Pool
from catalog.query import Query
from catalog.search import rank_these

# Only the likeliest by their words are ranked in full.
MOST_RANKED = 60
# So few are all shown, so their order is not worth a query.
FEW = 3


def best_products(pool: Pool, liked: NDArray[np.float64], query: Query) -> list[int]:
    """`liked` is how many of the shopper's likings each variant meets."""
    products = pool.product_ids
    if query.cheapest_first:
        return list(dict.fromkeys(products[np.argsort(pool.prices, kind="stable")].tolist()))
    ids = list(dict.fromkeys(products[np.argsort(-liked, kind="stable")].tolist()))
    text = " ".join([query.name, *(keyword.text for keyword in query.keywords)]).strip()
    if query.among is not None and not text:
        return [product for product in query.among if product in ids]
    if text and len(ids) > 1:
        hits = rank_these(text, ids, limit=MOST_RANKED, by_meaning=len(ids) > FEW)
        ids = list(dict.fromkeys([*(hit.product_id for hit in hits), *ids]))
    elif len(ids) > FEW:
        # With nothing to go by, a spread of the catalogue, in which like products usually stand together.
        step = len(ids) // (FEW + 2) or 1
        ids = [product for start in range(step) for product in ids[start::step]]
    likings = dict(sorted(zip(products.tolist(), liked.tolist(), strict=True)))
    return sorted(ids, key=lambda product: -likings[product])
