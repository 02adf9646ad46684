"""Which products a name means. A shoe rack is not a shoe, and a microphone for laptops is no laptop."""

from dataclasses import dataclass, replace

import numpy as np

from catalog.keywords import Keyword, keywords_in, traits_of
from catalog.query import Query
from catalog.search import rank
from catalog.search.terms import code_terms, word_terms
from catalog.search.trait_index import Mask
from catalog.search.word_index import WordIndex
from catalog.translation import partly_understood, shelved_with, under_other_names
from language.lexicon import glossary
from language.lexicon.concepts import is_scale
from language.words import is_thai, segment

NOUNS = ("kind", "word", "substance", "filler")
# For a name that no title has: the cosine, plus this much of the share of its words that the listing has.
WORDS_WORTH, CLOSE_ENOUGH, CLOSE_TO_A_NEED = 0.3, 0.62, 0.45
BROAD_KIND = 4
MOST_BY_MEANING, CLOSE_TO_BEST = 3, 0.08


@dataclass(frozen=True)
class Named:
    products: Mask
    # The word for the thing itself, and those that describe it.
    head: Keyword | None
    keywords: list[Keyword]
    # Found by likeness alone, so not to be passed off as what was asked for.
    is_guess: bool = False
    is_whole_shop: bool = False


def products_named(query: Query, index: WordIndex) -> Named:
    keywords = keywords_in(query.name)
    if (coded := _by_sku(query.name, index)).any():
        return Named(coded, None, [])
    head = head_of(keywords, index, is_sentence=query.is_sentence)
    if head and head.facet == "filler" and any(each.is_context for each in query.keywords):
        head = None  # ชุด is any outfit, so what it is for says more.
    rest = [each for each in keywords if each is not head]
    if head and (found := _of_kind(head, rest, index) if head.facet == "kind" else _called(head, rest, index)).any():
        return _unread_instead(found, head, rest, index) or Named(found, head, rest)
    is_name = bool(query.name) and not query.is_sentence
    if head and head.facet == "kind":
        named = _by_each_word(head, rest, index)
    elif is_name and any(each.facet in NOUNS[:-1] for each in keywords):
        named = Named(_mostly_named(keywords, index), None, keywords)
    else:
        return _for_a_need(query, keywords, index)
    if named.products.any() or not is_name:
        return named
    if (likely := _perhaps_called(head, keywords, index)).any():
        return Named(likely, head, rest, is_guess=True)
    return named if named.head else _by_meaning(query.name, CLOSE_ENOUGH, index)


def products_like(name: str, named: Named, index: WordIndex) -> Named:
    """Others that are close in meaning, for when all that have the name must be avoided."""
    return replace(_by_meaning(name, CLOSE_TO_A_NEED, index, among=~named.products), is_guess=True)


def head_of(keywords: list[Keyword], index: WordIndex, *, is_sentence: bool = False) -> Keyword | None:
    """The last noun in English, and the first in Thai, unless the catalogue shows that it only describes another."""
    nouns = [
        each for each in keywords if not each.is_context and (each.facet in NOUNS or _is_a_thing_here(each, index))
    ]
    nouns = [each for each in nouns if is_thai(each.text)] + [each for each in nouns[::-1] if not is_thai(each.text)]
    things = [each for each in nouns if index.products_having(each.is_it).any()]
    kinds = [each for each in nouns if each.facet == "kind"]
    if is_sentence:
        # In "anything to varnish a table?", a kind that is not sold only says what the product is for.
        alone = kinds if sum(each.facet != "filler" for each in keywords) <= len(kinds) + 1 else []
        return next(iter([each for each in kinds if each in things] or alone or things), None)
    nouns = [each for each in nouns if each.facet != "filler" or (each in things and not kinds)]
    if not kinds or nouns[0] is kinds[0]:
        return next(iter(kinds[:1] or things), None)
    first, kind = nouns[0], kinds[0]
    is_of_kind = index.products_having(kind.is_it) & index.products_having(first.traits)
    is_another_thing = first.facet == "word" and is_thai(first.text) == is_thai(kind.text)
    return first if not is_of_kind.any() and (first in things or is_another_thing) else kind


def _is_a_thing_here(keyword: Keyword, index: WordIndex) -> bool:
    """To the glossary an induction hob is what a pan must suit, but a shop may sell one."""
    return is_scale(keyword.facet) and bool(index.products_having(keyword.is_it).any())


def _by_sku(name: str, index: WordIndex) -> Mask:
    return index.products_having(traits_of("text", code_terms(name) if name else []))


def _of_kind(kind: Keyword, rest: list[Keyword], index: WordIndex) -> Mask:
    """The shop may file running shoes under sneakers. Failing that, a product may have the very name asked for."""
    found = index.products_having(kind.is_it) | under_other_names(kind, index)
    if found.any():
        found |= shelved_with(found, kind.text, index) & ~index.products_having({"known"})
    else:
        broader = glossary().ancestors(kind.concept)
        others = {other for each in broader for other in glossary().descendants(each)} - broader
        found = index.products_having(traits_of("is", broader)) & index.products_having(kind.traits)
        found &= ~index.products_having(traits_of("is", others))
    if telling := [each for each in rest if each.facet in ("word", "number", "kind") or is_scale(each.facet)]:
        exact = _having_all(telling, index) & index.products_having(kind.named)
        return found if (exact & found).any() or not exact.any() else exact
    return found


def _unread_instead(found: Mask, kind: Keyword, rest: list[Keyword], index: WordIndex) -> Named | None:
    """Nothing in "Magnesium Night" says that it is a supplement, but no known supplement has magnesium."""
    substances = [each for each in rest if each.facet == "substance" and not each.is_context]
    if not substances or kind.facet != "kind" or len(glossary().descendants(kind.concept)) < BROAD_KIND:
        return None
    titled = index.products_having(substances[0].named)
    unread = titled & ~index.products_having({"known"})
    return Named(unread, kind, rest, is_guess=True) if unread.any() and not (titled & found).any() else None


def _called(head: Keyword, rest: list[Keyword], index: WordIndex) -> Mask:
    """With no glossary to say what the word means, most of the name must agree: a hearing aid is not first aid."""
    if (found := index.products_having(head.is_it)).any():
        found |= shelved_with(found, head.text, index)
    exact = _having_all([head, *rest], index)
    if exact.any():
        return found if (exact & found).any() else exact
    nouns = [each for each in rest if each.facet in ("word", "kind") and not each.is_context]
    agreeing = sum((index.products_having(each.traits) for each in nouns), np.ones(len(index), int))
    return found & (2 * agreeing > len(nouns) + 1)


def _perhaps_called(head: Keyword | None, keywords: list[Keyword], index: WordIndex) -> Mask:
    """A Thai name goes on to describe the thing, in words that no listing need have."""
    if head and head is keywords[0] and head.facet == "word" and is_thai(head.text):
        return _called(head, [], index)
    return partly_understood([word for each in keywords for word in _words_of(each)], index)


def _words_of(phrase: Keyword) -> list[Keyword]:
    return [each for start, end in segment(phrase.text) for each in keywords_in(phrase.text[start:end])]


def _by_each_word(kind: Keyword, rest: list[Keyword], index: WordIndex) -> Named:
    """The glossary knows "gaming mouse" as one thing, where a shop may list a mouse that is good for gaming."""
    words = _words_of(kind)
    head = head_of(words, index) if len(words) > 1 else None
    if head is None:
        return Named(np.zeros(len(index), bool), kind, rest)
    others = [each for each in words if each is not head]
    found = index.products_having(head.is_it)
    described = found & np.logical_and.reduce([index.products_having(each.traits) for each in others])
    if not described.any() and head.concept in glossary().ancestors(kind.concept):
        return Named(found, head, rest, is_guess=True)
    return Named(described, kind, rest)


def _mostly_named(keywords: list[Keyword], index: WordIndex) -> Mask:
    telling = [each for each in keywords if each.facet in NOUNS[:-1] and not each.is_context] or keywords
    named = sum((index.products_having(each.named) for each in telling), np.zeros(len(index), int))
    mentioned = sum((index.products_having(each.traits) for each in telling), np.zeros(len(index), int))
    return (named > 0) & (2 * mentioned > len(telling))


def _for_a_need(query: Query, own: list[Keyword], index: WordIndex) -> Named:
    """As in "anything for dry skin?". With nothing to go by, it is the whole shop."""
    keywords = list({each.named: each for each in [*own, *query.keywords]}.values())
    telling = [each for each in keywords if each.facet not in ("filler", "audience", "animal", "colour", "place")]
    telling = [each for each in telling if each.concept not in ("gift", "birthday")]
    if not telling:
        return Named(np.ones(len(index), bool), None, own, is_whole_shop=True)
    known = [each for each in telling if each.facet not in ("word", "kind", "number")]
    found = index.products_having({trait for each in known for trait in each.traits | each.hinted})
    # Most words of a sentence are in no listing, and are no typos for that: "clean" is not "clear".
    found |= _mostly_named([each for each in telling if not each.is_respelt], index)
    if found.any():
        return Named(found, None, own)
    text = query.name if query.is_sentence else " ".join(each.text for each in keywords)
    return _by_meaning(text, CLOSE_TO_A_NEED, index)


def _by_meaning(text: str, least: float, index: WordIndex, among: Mask | None = None) -> Named:
    """Product search corrects typos and crosses languages, but its best hit may be nothing like the request."""
    hits = rank(text, limit=4 * MOST_BY_MEANING)
    hits = [hit for hit in hits if among is None or among[index.positions_of([hit.product_id])].any()]
    likeness = {hit.product_id: hit.cosine + WORDS_WORTH * hit.coverage for hit in hits}
    least = max(least, max(likeness.values(), default=0) - CLOSE_TO_BEST)
    has_every_word = [hit.product_id for hit in hits if hit.coverage == 1 and len(word_terms(text)) > 1]
    close = has_every_word or [product for product, score in likeness.items() if score >= least]
    return Named(np.isin(index.product_ids, close[:MOST_BY_MEANING]), None, [], is_guess=not has_every_word)


def _having_all(keywords: list[Keyword], index: WordIndex) -> Mask:
    found = np.ones(len(index), bool)
    for each in keywords:
        if each.facet != "filler":
            found &= index.products_having(each.named | (each.mentioned if each.concept else set()))
    return found
