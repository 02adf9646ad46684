"""Shortlists products by words and by meaning, within the caller's filters, and ranks them."""

from dataclasses import dataclass

import numpy as np
from django.db.models import QuerySet

from catalog.models import Product
from catalog.search import vectors
from catalog.search.matching import Matches, match
from catalog.search.scoring import WEIGHTS, rough_scores, signals
from catalog.search.word_index import WordIndex, current_index
from language.embeddings import Vector, embed_query_or_none
from language.ranking import Scores, best_first, weigh

SHORTLIST_BY_WORDS = 60
SHORTLIST_BY_MEANING = 20


@dataclass(frozen=True)
class Hit:
    product_id: int
    score: float  # Comparable within one query only.
    cosine: float  # 0 while the product has no vector.
    coverage: float  # The share of the query's words that the product has, after spelling repair. 1 for its SKU.


def rank(query: str, *, among: QuerySet[Product] | None = None, limit: int, vector: Vector | None = None) -> list[Hit]:
    """The best of `among`, which is all published products unless given. The last hits may be unrelated."""
    index = current_index()
    if not len(index) or not query.strip():
        return []
    among = Product.objects.filter(published=True) if among is None else among
    matches = match(query, index)
    by_words = _best_among(rough_scores(matches, index), index, among, limit)
    cosines = {}
    if (vector := embed_query_or_none(query) if vector is None else vector) is not None:
        cosines = vectors.nearest(
            vector, among=among, limit=max(limit, SHORTLIST_BY_MEANING), catalogue_size=len(index)
        )
        cosines |= vectors.cosines(vector, [product_id for product_id in by_words if product_id not in cosines])
    return _hits(matches, index, by_words, cosines)[:limit]


def rank_these(query: str, product_ids: list[int], *, limit: int, by_meaning: bool = True) -> list[Hit]:
    """`rank`, for products that are known already."""
    index = current_index()
    matches = match(query, index)
    these = index.positions_of(product_ids)
    leaders = index.product_ids[these[best_first(rough_scores(matches, index)[these], limit)]].tolist()
    vector = embed_query_or_none(query) if by_meaning else None
    return _hits(matches, index, leaders, {} if vector is None else vectors.cosines(vector, leaders))


def _hits(matches: Matches, index: WordIndex, by_words: list[int], cosines: dict[int, float]) -> list[Hit]:
    shortlist = np.flatnonzero(np.isin(index.product_ids, [*by_words, *cosines]))
    ids = index.product_ids[shortlist].tolist()
    # A product whose vector is still to come gets the average, so that its words decide.
    average = sum(cosines.values()) / max(len(cosines), 1)
    found = signals(matches, index, shortlist, np.array([cosines.get(pk, average) for pk in ids], np.float32))
    scores = weigh(found, WEIGHTS)
    coverage = matches.coverage(shortlist)
    return [
        Hit(ids[best], float(scores[best]), cosines.get(ids[best], 0.0), float(coverage[best]))
        for best in best_first(scores, len(scores))
    ]


def _best_among(scores: Scores, index: WordIndex, among: QuerySet[Product], limit: int) -> list[int]:
    """The ids of the best matches that pass the filters. Most filters pass enough of the first few hundred."""
    wanted = max(limit, SHORTLIST_BY_WORDS)
    matching = np.flatnonzero(scores > 0)
    leaders = index.product_ids[matching[best_first(scores[matching], wanted * 4)]].tolist()
    passing = set(among.filter(pk__in=leaders).order_by().values_list("pk", flat=True))
    if len(passing) >= max(limit, wanted // 4) or len(leaders) == len(matching):
        return [product_id for product_id in leaders if product_id in passing][:wanted]
    matching = matching[np.isin(index.product_ids[matching], list(among.order_by().values_list("pk", flat=True)))]
    return list(index.product_ids[matching[best_first(scores[matching], wanted)]].tolist())
