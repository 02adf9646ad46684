"""Choosing what to offer. Code decides this, never a model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from django.db.models import F

from catalog.candidates import Candidate, candidates
from catalog.models import Variant
from catalog.offers import Offer
from catalog.search import rank_these
from catalog.wishes import Need, Term, Wish
from infrastructure.sql import Among
from language.embeddings import Vector
from language.lexicon import glossary

MOST_OFFERS = 5
NAMED, MENTIONED, WORD = 2.2, 2.0, 1.5
# Products this close to the best match are as good as it.
MARGIN = 0.5


@dataclass
class Selection:
    offers: list[Offer] = field(default_factory=list)
    # What could not be had. If there are offers all the same, they are the nearest.
    unmet: list[str] = field(default_factory=list)
    # The musts that ruled something out, and every need that shaped the result.
    left_out: list[Need] = field(default_factory=list)
    used: list[Need] = field(default_factory=list)
    matched: list[Term] = field(default_factory=list)
    # Of everything offered.
    traits: set[str] = field(default_factory=set)


def select(wish: Wish, vector: Vector | None = None) -> Selection:
    selection = Selection()
    pool = candidates(wish, vector)
    for need in wish.musts:
        pool = _without_failures(pool, need, selection)
    if not wish.kinds and wish.among is None:
        pool = _best_matches(pool, wish.terms)
    pool = _meeting_needs(pool, wish, selection)
    pool = _best_matches(pool, wish.terms)
    selection.matched = [
        term for term in wish.terms if any(_strength(term, each) or _is_hinted(term, each) for each in pool)
    ]
    selection.unmet += [term.label for term in wish.terms if term.matters and term not in selection.matched and pool]
    for need in wish.tastes:
        pool = _narrowed(pool, need, selection)
    if problems := [term for term in wish.terms if term.hinted]:
        pool = _kept(pool, lambda each: any(_strength(term, each) or _is_hinted(term, each) for term in problems))
    groups = _ordered(pool, wish, vector)
    offered = [each for group in groups for each in group]
    pleased = [need for need in [*selection.used, *wish.likes] if any(_pleases(need, each) for each in offered)]
    selection.used = list(dict.fromkeys([*wish.musts, *pleased]))
    selection.traits = {trait for group in groups for trait in group[0].traits}
    selection.offers = _offers(groups, wish, selection)
    return selection


def _kept(pool: list[Candidate], test: Callable[[Candidate], bool]) -> list[Candidate]:
    return [each for each in pool if test(each)] or pool


def _without_failures(pool: list[Candidate], need: Need, selection: Selection) -> list[Candidate]:
    allowed = [each for each in pool if need.allows(each.traits, each.price)]
    if len(allowed) < len(pool):
        selection.left_out.append(need)
    return allowed


def _meeting_needs(pool: list[Candidate], wish: Wish, selection: Selection) -> list[Candidate]:
    """A product asked for by name is shown even if it fails a need, as the nearest, with the need that it fails."""
    by_name = [term for term in wish.terms if term.is_word]
    named = _best_matches(pool, by_name)
    if len({each.product_id for each in named}) == 1 and sum(_strength(term, named[0]) > 0 for term in by_name) > 1:
        pool = named
    for need in wish.needs:
        allowed = [each for each in pool if need.allows(each.traits, each.price)]
        if allowed:
            # Things that come in her size go before things that have no sizes.
            sized = wish.kinds and need.any_of and need.about
            pool = ([each for each in allowed if need.applies(each.traits)] if sized else []) or allowed
            selection.used.append(need)
        elif pool:
            selection.unmet.append(need.label)
            pool = _best_matches(pool, wish.terms)
            pool = _closest_in_price(pool) if need.highest is not None else pool
    return pool


def _closest_in_price(pool: list[Candidate]) -> list[Candidate]:
    lowest = min(each.price for each in pool)
    return [each for each in pool if each.price * 4 <= lowest * 5]


def _narrowed(pool: list[Candidate], need: Need, selection: Selection) -> list[Candidate]:
    meeting = [each for each in pool if need.applies(each.traits) and need.is_met(each.traits, each.price)]
    if meeting and (need.any_of or len(meeting) < len(pool)):
        selection.used.append(need)
    allowed = [each for each in pool if need.allows(each.traits, each.price)]
    return (meeting if need.any_of and meeting else allowed) or pool


def _strength(term: Term, candidate: Candidate) -> float:
    if not term.named.isdisjoint(candidate.traits):
        return WORD if term.is_word else NAMED
    return 0 if term.mentioned.isdisjoint(candidate.traits) else MENTIONED


def _is_hinted(term: Term, candidate: Candidate) -> bool:
    return not term.hinted.isdisjoint(candidate.traits)


def _best_matches(pool: list[Candidate], terms: Sequence[Term]) -> list[Candidate]:
    """Those that match best, and for each problem that she names, those that best match it alone."""
    scores = [sum(_strength(term, each) for term in terms) for each in pool]
    best = max(scores, default=0)
    kept = [each for each, score in zip(pool, scores, strict=True) if score >= best - MARGIN]
    problems = [term for term in terms if term.hinted]
    missed = [term for term in problems if len(problems) > 1 and not any(_strength(term, each) for each in kept)]
    return kept + [each for each in pool if any(_strength(term, each) for term in missed)]


def _ordered(pool: list[Candidate], wish: Wish, vector: Vector | None) -> list[list[Candidate]]:
    """The variants of the best few products."""
    by_product: dict[int, list[Candidate]] = {}
    for each in pool:
        by_product.setdefault(each.product_id, []).append(each)
    hits = []
    if len(by_product) > 1 and wish.query and not wish.cheapest_first:
        hits = rank_these(wish.query, list(by_product), vector)
    places = {hit.product_id: place for place, hit in enumerate(hits)}

    def merit(variants: list[Candidate]) -> tuple[float, ...]:
        liked = sum(any(_pleases(need, each) for each in variants) for need in wish.likes)
        price = float(min(each.price for each in variants))
        return (price,) if wish.cheapest_first else (-liked, places.get(variants[0].product_id, len(places)), price)

    best = sorted(by_product.values(), key=merit)
    # Of a product that comes in a colour she likes, that colour is the one to show.
    best = [[each for each in group if any(_pleases(need, each) for need in wish.likes)] or group for group in best]
    return (best if wish.query or wish.likes or wish.cheapest_first or wish.among else _varied(best))[:MOST_OFFERS]


def _varied(groups: list[list[Candidate]]) -> list[list[Candidate]]:
    """With nothing to go by: one of each kind, the kinds that the shop has most of first."""
    kinds = {f"is:{kind}" for kind in glossary().members["kind"] if not glossary().ancestors(kind)}
    by_kind: dict[frozenset[str], list[list[Candidate]]] = {}
    for group in groups:
        by_kind.setdefault(group[0].traits & kinds, []).append(group)
    shelves = [
        shelf[len(shelf) // 2 :] + shelf[: len(shelf) // 2] for shelf in sorted(by_kind.values(), key=len, reverse=True)
    ]
    return [group for row in zip_longest(*shelves) for group in row if group]


def _pleases(need: Need, candidate: Candidate) -> bool:
    return need.applies(candidate.traits) and need.is_met(candidate.traits, candidate.price)


def _offers(groups: list[list[Candidate]], wish: Wish, selection: Selection) -> list[Offer]:
    if not groups:
        return []
    ids = [each.variant_id for group in groups for each in group]
    variants = {
        variant.pk: variant
        for variant in list(
            Variant.objects.for_sale()
            .filter(Among(F("pk"), ids))
            .select_related("product")
            .defer("traits", "product__traits")
        )
    }
    offers = []
    for group in groups:
        met = [
            need for need in selection.used if need not in wish.musts and any(_pleases(need, each) for each in group)
        ]
        terms = [term.label for term in selection.matched if any(_strength(term, each) for each in group)]
        reasons = list(dict.fromkeys(filter(None, [*(need.label for need in met), *terms])))
        if live := [variants[each.variant_id] for each in group if each.variant_id in variants]:
            offers.append(Offer(live[0].product, live, reasons, nearest=bool(selection.unmet)))
    return offers
