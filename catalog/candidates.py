"""Fetching the variants that could answer a wish: all of them in a small shop, the best ranked in a large one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache, partial

import numpy as np
from django.db.models import F, Q

from catalog.models import Product, Variant
from catalog.search import promise, rank_these
from catalog.search.trait_index import Mask
from catalog.search.word_index import WordIndex, current_index
from catalog.shortlist import Fitting
from catalog.wishes import Wish
from infrastructure.sql import Among
from language.embeddings import Vector
from language.lexicon import glossary

POOL = 100


@dataclass(frozen=True, eq=False)
class Candidate:
    product_id: int
    variant_id: int
    price: Decimal
    traits: frozenset[str]


def candidates(wish: Wish, vector: Vector | None) -> list[Candidate]:
    index = current_index()
    unseen = ~np.isin(index.product_ids, wish.without)
    for products in _product_sets(wish, index):
        ids = index.product_ids[products & unseen]
        chosen = (
            _best_of_many(products & unseen, wish, index, vector) if len(ids) > POOL else _unshunned(wish, ids.tolist())
        )
        if chosen and (
            found := dict(
                list(Product.objects.filter(Among(F("pk"), chosen), published=True).values_list("pk", "traits"))
            )
        ):
            return _variants_of(found)
    return []


def _product_sets(wish: Wish, index: WordIndex) -> Iterator[Mask]:
    """Where to look, in order."""
    having = index.traits.products_having
    if wish.among is not None:
        yield np.isin(index.product_ids, wish.among)
    elif wish.kinds:
        yield having(wish.kinds)
        yield from (np.logical_and.reduce([having(each) for each in sets]) for sets in wish.else_kinds)
    else:
        yield having({trait for term in wish.terms for trait in (*term.named, *term.mentioned, *term.hinted)})
        yield np.ones(len(index), bool)


def _unshunned(wish: Wish, ids: list[int]) -> list[int]:
    if not wish.shunned_words:
        return ids
    products = Product.objects.filter(pk__in=ids)
    for word in wish.shunned_words:
        pattern = re.escape(word) if not word.isascii() else rf"\m{re.escape(word.removesuffix('s'))}(?!s?[- ]free)"
        products = products.exclude(Q(title__iregex=pattern) | Q(description__iregex=pattern) | Q(tags__iregex=pattern))
    kept = set(products.values_list("pk", flat=True))
    return [pk for pk in ids if pk in kept]


def _best_of_many(products: Mask, wish: Wish, index: WordIndex, vector: Vector | None) -> list[int]:
    """The filters go before the cut. Only when nothing passes them are the nearest fetched."""
    tastes = [need for need in wish.tastes if need.fact]
    query = " ".join([wish.query, *(need.label for need in wish.likes)])
    scores = promise(query, index, vector)
    attempts = [wish.musts + wish.needs + tastes, wish.musts + wish.needs, wish.musts]
    for needs in dict.fromkeys(map(tuple, attempts)):
        if ids := Fitting.of(needs, products, index).best(scores, POOL, partial(_unshunned, wish)):
            ranked = [hit.product_id for hit in rank_these(query, ids, vector)] if len(ids) > POOL // 2 else []
            return (ranked or ids)[: POOL // 2]
    return []


def _variants_of(products: dict[int, list[str]]) -> list[Candidate]:
    shared = {pk: frozenset(traits) for pk, traits in products.items()}
    return [
        Candidate(product, pk, price, merged(shared[product], own))
        for pk, product, price, own in list(
            Variant.objects.for_sale()
            .filter(Among(F("product"), list(products)))
            .values_list("pk", "product_id", F("current_price"), "traits")
        )
    ]


def merged(product: frozenset[str], variant: list[str]) -> frozenset[str]:
    """A variant's own colour, grind or size replaces those that the product's text speaks of."""
    facets = frozenset(trait[6:] for trait in variant if trait.startswith("facet:"))
    return (product - _values_of(facets)).union(variant)


@lru_cache(maxsize=256)
def _values_of(facets: frozenset[str]) -> frozenset[str]:
    members = glossary().members
    concepts = [concept for facet in facets & members.keys() for concept in members[facet]]
    return frozenset(f"{prefix}:{concept}" for concept in concepts for prefix in ("is", "has"))
