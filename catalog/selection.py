"""Choosing what to offer. Code decides this, never a model, and this is the only place where offers are filtered."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from catalog.keywords import Keyword, keywords_in
from catalog.name_matching import Named, products_like, products_named
from catalog.offers import Offer
from catalog.pool import Pool
from catalog.prices import variants_for_sale
from catalog.query import Avoidance, Filter, Query, Strength
from catalog.search.trait_index import Mask
from catalog.search.word_index import WordIndex, current_index
from catalog.sorting import best_products
from catalog.translation import by_foreign_options
from language.lexicon.concepts import is_scale

MOST_OFFERS, MOST_ROUNDS = 30, 4
# Of more variants than this, only the first batch is fetched, unless that has too few to offer.
MOST_FETCHED, FIRST_BATCH, ENOUGH_OFFERS = 1000, 150, 6
# Products this close to the best match are as good as it.
MARGIN = 0.5
NEAR_IN_PRICE = 1.25
# When no product has a keyword of these facets, the reply says so.
TELLING_FACETS = ("substance", "pattern", "size", "number", "colour", "kind", "feature")


@dataclass
class Selection:
    # The best first, and how many products matched in all.
    offers: list[Offer] = field(default_factory=list)
    count: int = 0
    # If not, there may be more.
    is_counted: bool = True
    # Whether the shop has such a thing at all, in stock or not.
    is_sold: bool = False
    head: Keyword | None = None
    is_guess: bool = False
    # The request named nothing to go by.
    is_whole_shop: bool = False
    # What could not be had. If there are offers all the same, they are the nearest.
    unmet: list[Filter] = field(default_factory=list)
    missing: list[Keyword] = field(default_factory=list)
    # The avoidances that ruled out a match, and the filters that shaped the result.
    left_out: list[Avoidance] = field(default_factory=list)
    used: list[Filter] = field(default_factory=list)

    @property
    def is_exact(self) -> bool:
        return bool(self.offers) and not (self.unmet or self.missing or self.is_guess)


def select(query: Query) -> Selection:
    index = current_index()
    named = _candidates(query, index)
    pool = Pool.of(named.products, index)
    if len(pool) > MOST_FETCHED and (selection := _from_first_batch(pool, named, query)):
        return selection
    selection = _select(pool.for_sale(), named, query)
    if selection.left_out and not selection.offers and query.among is None:
        alike = products_like(query.name, named, index)
        instead = _select(Pool.of(alike.products, index).for_sale(), alike, query)
        return replace(instead, left_out=selection.left_out) if instead.offers else selection
    return selection


def _candidates(query: Query, index: WordIndex) -> Named:
    if query.among is None:
        return products_named(query, index)
    return Named(np.isin(index.product_ids, query.among), None, keywords_in(query.name))


def _from_first_batch(pool: Pool, named: Named, query: Query) -> Selection | None:
    """Narrows as if all were in stock, and then chooses among the best of what is left."""
    likely = Selection()
    pool = _narrow(pool.at_likely_prices(), named, query, likely)
    # Ties are spread over the catalogue.
    liked = np.sum([pool.product_ids % 997 / -997, *_likes(pool, query).values()], axis=0)
    scores = -pool.prices if query.cheapest_first else liked
    selection = _select(pool.leaders_for_sale(scores, FIRST_BATCH), named, query, used=likely.used)
    selection.is_counted = len(pool) <= FIRST_BATCH
    is_enough = len(selection.offers) >= (1 if selection.is_counted else ENOUGH_OFFERS)
    return selection if is_enough and selection.unmet == likely.unmet else None


def _select(pool: Pool, named: Named, query: Query, *, used: Sequence[Filter] = ()) -> Selection:
    """An avoided word is found only in the listing, so what has it is dropped and the choice is made again."""
    avoided = {each: pool.having(each.never_offered()) & ~pool.having(each.unless) for each in query.avoidances}
    for _round in range(MOST_ROUNDS):
        selection = Selection(
            is_sold=bool(named.products.any()) and not named.is_guess, head=named.head, is_guess=named.is_guess
        )
        selection.is_whole_shop = named.is_whole_shop
        allowed = pool.where(~np.logical_or.reduce([np.zeros(len(pool), bool), *avoided.values()]))
        chosen = _narrow(allowed, named, query, selection)
        selection.used = list(dict.fromkeys([*used, *selection.used]))
        selection.offers = _offers(chosen, named, query, selection)
        variants = [variant for offer in selection.offers for variant in offer.variants]
        found = {each: [variant.pk for variant in variants if each.is_in(variant)] for each in query.avoidances}
        if not any(found.values()):
            break
        avoided = {each: mask | np.isin(pool.variant_ids, found[each]) for each, mask in avoided.items()}
    else:
        unsafe = {variant for variants in found.values() for variant in variants}
        selection.offers = [offer for offer in selection.offers if unsafe.isdisjoint(v.pk for v in offer.variants)]
    if any(mask.any() for mask in avoided.values()):
        otherwise = np.isin(pool.variant_ids, _narrow(pool, named, query, Selection()).variant_ids)
        selection.left_out = [each for each, mask in avoided.items() if (mask & otherwise).any()]
    fitting, wanted = selection.offers, [*named.keywords, *query.keywords, *query.usual_options]
    selection.offers = by_foreign_options(fitting, wanted, query.unwanted_options)
    selection.count = len(np.unique(chosen.product_ids)) - len(fitting) + len(selection.offers)
    return selection


def _narrow(pool: Pool, named: Named, query: Query, selection: Selection) -> Pool:
    """The telling words go before size and price, so that a product asked for by name is not swapped for another."""
    keywords = [*named.keywords, *query.keywords]
    for test in query.filters:
        if test.strength is Strength.ALWAYS:
            pool = pool.where(pool.passes(test))
    pool = pool.where(~pool.having({trait for each in keywords if each.concept for trait in each.unfit}))
    telling = [each for each in keywords if _is_telling(each, pool)]
    pool = _best_fit(pool, telling)
    if len(pool) and not query.is_sentence:
        selection.missing = _missing(pool, telling)
    for test in query.filters:
        if test.strength is Strength.REQUIRED:
            pool = _required(pool, test, selection, has_kind=named.head is not None)
        elif test.strength is Strength.PREFERRED and not test.fact:
            pool = _preferred(pool, test, selection)
    pool = _best_fit(pool, [each for each in keywords if each.facet != "filler" or not query.is_sentence])
    if needs := [each for each in keywords if each.hinted]:
        pool = pool.where(pool.having({trait for each in needs for trait in each.traits | each.hinted})) or pool
    pool = _with_options(pool, keywords)
    pool = pool.where(~np.isin(pool.product_ids, query.skip))
    for test in query.filters:
        if test.strength is Strength.PREFERRED and test.fact:
            pool = _preferred(pool, test, selection)
    return _with_options(_in_liked_options(pool, query), query.usual_options)


def _in_liked_options(pool: Pool, query: Query) -> Pool:
    """Where the choice of a scent or a colour is offered, one who has a favourite is shown those that come in it."""
    liked = [met & pool.having_option(set().union(*test.has)) for test, met in _likes(pool, query).items()]
    return pool.where(np.logical_or.reduce([np.zeros(len(pool), bool), *liked])) or pool


def _is_telling(keyword: Keyword, pool: Pool) -> bool:
    """A plain word is telling when it is part of some product's name, as a brand or a model is."""
    if keyword.facet == "word":
        return not keyword.is_context and bool(pool.index.products_having(keyword.named).any())
    if keyword.facet in ("audience", "animal"):
        return bool(pool.having(keyword.traits).any())
    is_loose = keyword.is_context and keyword.facet in ("kind", "number", "size")
    return (keyword.facet in TELLING_FACETS or is_scale(keyword.facet)) and not is_loose


def _missing(pool: Pool, keywords: list[Keyword]) -> list[Keyword]:
    """What the best match lacks. Of "cotton or linen", one is enough."""
    best = pool.where(np.array([pool.fit(keywords).argmax()]))
    found = [each for each in keywords if best.having(each.traits | each.hinted).any()]
    alternatives = {each.facet for each in found if each.facet in ("substance", "colour", "size", "kind")}
    return [each for each in keywords if each not in found and each.facet not in alternatives]


def _best_fit(pool: Pool, keywords: list[Keyword]) -> Pool:
    fit = pool.fit(keywords)
    return pool.where(fit >= fit.max(initial=-np.inf) - MARGIN)


def _required(pool: Pool, test: Filter, selection: Selection, *, has_kind: bool) -> Pool:
    if passing := pool.where(pool.passes(test)):
        meeting = passing.where(passing.meets(test))
        selection.used += [test] if meeting and (not test.lacks or len(passing) < len(pool)) else []
        # Things that come in the size go before things that have no sizes.
        return meeting if meeting and has_kind and test.has else passing
    if not pool:
        return pool
    selection.unmet.append(test)
    if test.max_price is not None:
        return pool.where(pool.prices <= pool.prices.min() * NEAR_IN_PRICE)
    if test.min_price is not None:
        return pool.where(pool.prices * NEAR_IN_PRICE >= pool.prices.max())
    return pool


def _preferred(pool: Pool, test: Filter, selection: Selection) -> Pool:
    meeting = pool.where(pool.meets(test))
    if meeting and (test.has or not pool.passes(test).all()):
        selection.used.append(test)
    return meeting if meeting and test.has else pool.where(pool.passes(test)) or pool


def _with_options(pool: Pool, keywords: list[Keyword]) -> Pool:
    """Of each product, the variants whose options the keywords name. "iPhone 15" is not the iPhone 15 Pro."""
    named = sum((pool.having_option(each.traits) for each in keywords), np.zeros(len(pool)))
    if not named.any():
        return pool
    is_edition = pool.having_option({"edition"}) & (named > 0)
    return pool.best_of_each_product(named - is_edition / 2)


def _likes(pool: Pool, query: Query) -> dict[Filter, Mask]:
    """The shopper's likings that any variant meets, and which do."""
    return {test: met for test in query.filters if test.strength is Strength.LIKED and (met := pool.meets(test)).any()}


def _offers(pool: Pool, named: Named, query: Query, selection: Selection) -> list[Offer]:
    likes = _likes(pool, query)
    liked = np.sum([np.zeros(len(pool)), *likes.values()], axis=0)
    products = best_products(pool, liked, query)[:MOST_OFFERS]
    # Of a product that comes in a colour that the shopper likes, that colour is the one to show.
    # Of two that are liked, it is the one told of last.
    latest = np.max([np.zeros(len(pool)), *(met * test.said_at for test, met in likes.items())], axis=0)
    pool = pool.best_of_each_product(liked + latest / (2 * latest.max(initial=1)))
    pool = pool.where(np.isin(pool.product_ids, products))
    selection.used += [test for test in likes if pool.meets(test).any()]
    reasons = {test.label: set(pool.product_ids[pool.meets(test)]) for test in selection.used if test.label}
    offers: dict[int, Offer] = {}
    is_nearest = bool(selection.unmet or selection.missing or named.is_guess)
    for variant in variants_for_sale(pool.variant_ids.tolist()):
        own = [label for label, meeting in reasons.items() if variant.product_id in meeting]
        offers.setdefault(variant.product_id, Offer(variant.product, [], own, is_nearest)).variants.append(variant)
    return [offers[product] for product in products if product in offers]
