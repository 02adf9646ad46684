"""Fetching the variants that could answer a wish: all of them in a small shop, the best ranked in a large one."""

import re
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import Exists, OuterRef, Q, QuerySet

from catalog.models import Product, Variant
from catalog.search import rank
from catalog.wishes import Need, Wish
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
    for products in _product_sets(wish):
        found = dict(products.values_list("pk", "traits")[: POOL + 1])
        if len(found) > POOL:
            found = _best_of_many(products, wish, vector)
        if found:
            return _variants_of(found)
    return []


def _product_sets(wish: Wish) -> list[QuerySet[Product]]:
    """Where to look, in order."""
    products = Product.objects.filter(published=True).exclude(pk__in=wish.without)
    for word in wish.shunned_words:
        pattern = re.escape(word) if not word.isascii() else rf"\m{re.escape(word.removesuffix('s'))}(?!s?[- ]free)"
        products = products.exclude(Q(title__iregex=pattern) | Q(description__iregex=pattern) | Q(tags__iregex=pattern))
    if wish.among is not None:
        return [products.filter(pk__in=wish.among)]
    if wish.kinds:
        others = [Q(*(Q(traits__overlap=sorted(each)) for each in sets)) for sets in wish.else_kinds]
        return [products.filter(traits__overlap=sorted(wish.kinds)), *map(products.filter, others)]
    asked = {trait for term in wish.terms for trait in (*term.named, *term.mentioned, *term.hinted)}
    return [products.filter(traits__overlap=sorted(asked)), products] if asked else [products]


def _best_of_many(products: QuerySet[Product], wish: Wish, vector: Vector | None) -> dict[int, list[str]]:
    """The filters go before the cut. Only when nothing passes them are the nearest fetched."""
    tastes = [need for need in wish.tastes if need.fact]
    query = " ".join([wish.query, *(need.label for need in wish.likes)])
    attempts = [wish.musts + wish.needs + tastes, wish.musts + wish.needs, wish.musts]
    for needs in dict.fromkeys(map(tuple, attempts)):
        fitting = products.filter(Exists(_variants(needs).filter(product=OuterRef("pk"))))
        ids = [hit.product_id for hit in rank(query, among=fitting, limit=POOL // 2, vector=vector)]
        chosen = Product.objects.filter(pk__in=ids) if ids else fitting[: POOL // 2]
        if found := dict(chosen.values_list("pk", "traits")):
            return found
    return {}


def _variants(needs: tuple[Need, ...]) -> QuerySet[Variant]:
    return Variant.objects.for_sale().filter(*(need.as_filter() for need in needs))


def _variants_of(products: dict[int, list[str]]) -> list[Candidate]:
    rows = Variant.objects.for_sale().filter(product_id__in=products)
    shared = {pk: frozenset(traits) for pk, traits in products.items()}
    return [
        Candidate(product, pk, price, merged(shared[product], own))
        for pk, product, price, own in rows.values_list("pk", "product_id", "current_price", "traits")
    ]


def merged(product: frozenset[str], variant: list[str]) -> frozenset[str]:
    """A variant's own colour, grind or size replaces those that the product's text speaks of."""
    facets = {trait[6:] for trait in variant if trait.startswith("facet:")} & glossary().members.keys()
    replaced = {
        f"{prefix}:{concept}" for facet in facets for concept in glossary().members[facet] for prefix in ("is", "has")
    }
    return (product - replaced).union(variant)
