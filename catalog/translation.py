"""Crossing between Thai and English where the glossary lacks a word, by what the shop's own listings show."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from catalog.keywords import Keyword, traits_of
from catalog.models import Product
from catalog.offers import Offer
from catalog.search.terms import word_terms
from catalog.search.trait_index import Mask
from catalog.search.word_index import WordIndex
from catalog.traits import category_heads, script_of
from language import embeddings
from language.lexicon import glossary, scan

MOST_LOOKED_AT, MOST_GUESSED, MOST_OPTIONS, MOST_WORDS = 20, 3, 12, 3
# Mere neighbours, such as oak and walnut, stay below this cosine.
SAME_MEANING = 0.8


def under_other_names(kind: Keyword, index: WordIndex) -> Mask:
    """A "USB-C Hub" is a "USB hub", which is one of the glossary's names for a ฮับ."""
    found = np.zeros(len(index), bool)
    for name in (name for names in glossary().spellings.values() for name in names.get(kind.concept, ())):
        if len(terms := word_terms(name, with_parts=False)) > 1:
            main = terms[0] if script_of(name) == "script:th" else terms[-1]
            wanted = [f"head:{main}", *traits_of("word", terms)]
            found |= np.logical_and.reduce([index.products_having([trait]) for trait in wanted])
    return found


def shelved_with(found: Mask, word: str, index: WordIndex) -> Mask:
    """The products that have no title in the word's language, but are the same sort of thing as those found by it."""
    return index.products_having(same_sort(found, word, index)) & ~index.products_having([script_of(word)])


def same_sort(found: Mask, word: str, index: WordIndex) -> set[str]:
    """If every Thai title under "Formula" is a นมผง, so is a "Toddler Formula". Two bilingual titles show it too."""
    readable = index.products_having([script_of(word)])
    if readable.all() or found.sum() > MOST_LOOKED_AT:
        return set()
    heads = _heads_of(tuple(index.product_ids[found].tolist()), index.revision)
    return {f"head:{each}" for each in heads if not (index.products_having([f"type:{each}"]) & readable & ~found).any()}


@lru_cache(maxsize=1024)
def _heads_of(products: tuple[int, ...], _revision: int) -> frozenset[str]:
    rows = Product.objects.filter(pk__in=products).values_list("category", "traits")
    titled = Counter(trait[5:] for _category, traits in rows for trait in traits if trait.startswith("head:"))
    shelves = {head for category, _traits in rows for head in category_heads(category)}
    return frozenset(shelves | {head for head, count in titled.items() if count > 1})


def partly_understood(words: Sequence[Keyword], index: WordIndex) -> Mask:
    """Of a title in the other language the glossary may know only "hamster". It could well be the hamster wheel."""
    known = [each for each in words if each.facet in ("substance", "animal")]
    if not known:
        return np.zeros(len(index), bool)
    found = ~index.products_having(["known", script_of(known[0].text)])
    for each in known:
        found &= index.products_having([f"is:{each.concept}"])
    return found if found.sum() <= MOST_GUESSED else np.zeros(len(index), bool)


def by_foreign_options(offers: list[Offer], wanted: Sequence[Keyword], unwanted: Sequence[Keyword]) -> list[Offer]:
    """Words choose or rule out an option that is listed in the other language too, so long as something is left."""
    for keywords, is_wanted in ((unwanted, False), (wanted, True)):
        for word in [each.text for each in keywords if each.facet == "word"][:MOST_WORDS]:
            if option := _option_meant(word, offers):
                kept = [[v for v in each.variants if (option in v.options.values()) == is_wanted] for each in offers]
                offers = [replace(o, variants=left) for o, left in zip(offers, kept, strict=True) if left] or offers
    return offers


def _option_meant(word: str, offers: list[Offer]) -> str:
    options = {value for offer in offers for variant in offer.variants for value in variant.options.values()}
    foreign = sorted(each for each in options if script_of(each) != script_of(word) and _is_unknown(each))
    if not foreign or (vector := embeddings.embed_query_or_none(word, cached=False)) is None:
        return ""
    likeness, best = max((_likeness(each, vector), each) for each in foreign[:MOST_OPTIONS])
    return best if likeness >= SAME_MEANING else ""


def _is_unknown(option: str) -> bool:
    return any(token.is_plain for token in scan(option, typos=False))


def _likeness(option: str, vector: embeddings.Vector) -> float:
    own = embeddings.embed_query_or_none(option)
    return 0.0 if own is None else float(own @ vector)
