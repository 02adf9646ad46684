"""Reads a few of a shopper's words as the traits that a product would have."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from catalog.search import spelling
from catalog.search.matching import is_known_word
from catalog.search.terms import word_terms
from catalog.search.word_index import WordIndex, current_index
from infrastructure.word_cache import word_cache
from language import sounds
from language.lexicon import Token, glossary, scan
from language.lexicon.labels import denied
from language.lexicon.phrases import nearest_kind
from language.lexicon.sizes import system_of
from language.lexicon.window import Window, windows
from language.words import stem

MOST_KEYWORDS, LONGEST_BRAND = 16, 4
LONGEST_TEXT = 300
# These say nothing of a product.
IGNORED_FACETS = ("topic", "kin")


@dataclass(frozen=True)
class Keyword:
    text: str
    # The glossary's facet, or "size", "number", "free", "word" or "filler". A filler counts only in a product's name.
    facet: str
    concept: str = ""
    # A product may be the thing, be named for it, mention it, be what usually serves it, or say that it is not for it.
    is_it: frozenset[str] = frozenset()
    named: frozenset[str] = frozenset()
    mentioned: frozenset[str] = frozenset()
    hinted: frozenset[str] = frozenset()
    unfit: frozenset[str] = frozenset()
    # It follows "for" or "with", so it is not the thing itself.
    is_context: bool = False
    is_respelt: bool = False

    @property
    def traits(self) -> frozenset[str]:
        return self.named | self.mentioned

    def as_context(self) -> "Keyword":
        return replace(self, is_context=True)


def traits_of(prefix: str, values: Iterable[str]) -> frozenset[str]:
    return frozenset(f"{prefix}:{value}" for value in values)


def keywords_in(text: str) -> list[Keyword]:
    return _keywords(text[:LONGEST_TEXT], current_index().revision).copy() if text else []


# Every search reads all of a shopper's tastes and traits again.
@word_cache(2048)
def _keywords(text: str, _revision: int) -> list[Keyword]:
    index = current_index()
    found: dict[frozenset[str], Keyword] = {}
    is_context = False
    tokens = _mended(text, index)
    absent = {token for token in denied(tokens) if token.facet == "substance"}
    for here in windows(tokens):
        token = here.token
        is_context = is_context or (bool(found) and token.has("context") and not token.concept)
        is_amount = _is_container(here) or _is_container(here.moved(1))
        words = text[token.start : token.end]
        for keyword in [free_of(token.concept, words)] if token in absent else _read(token, words, index):
            found.setdefault(keyword.named, replace(keyword, is_context=is_context or is_amount))
    return list(found.values())[:MOST_KEYWORDS]


def _is_container(here: Window) -> bool:
    """The ถัง of "สี 1 ถัง", and the can of "a can of paint"."""
    if here.token.is_thai:
        return here[-1].number is not None and here.place > 1
    return here[1].has("of") and (here.token.facet == "kind" or here.token.has("counter"))


def for_concept(concept: str, text: str = "") -> Keyword:
    book = glossary()
    facet, serving = book.facets[concept], book.related(concept, "suggests")
    words = own if len(own := word_terms(text, with_parts=False)) == 1 else []
    # "The oat one" may be the one with oat milk.
    makes = [each for each in book.members["substance"] if facet == "substance" and concept in book.contents(each)]
    return Keyword(
        text,
        facet,
        concept,
        is_it=traits_of("type", [*words, f"@{concept}"]) | traits_of("is", [concept] if facet == "kind" else []),
        named=traits_of("is", [concept, *makes]) | traits_of("option", [concept]) | traits_of("word", words),
        mentioned=traits_of("has", [concept]) | traits_of("no", book.related(concept, "lacks")),
        hinted=traits_of("is", serving) | traits_of("has", (each for each in serving if book.facets[each] != "kind")),
        unfit=traits_of("unfit", [concept]),
    )


def free_of(concept: str, text: str) -> Keyword:
    """As in "peanut-free cookies"."""
    return Keyword(text, "free", concept, named=traits_of("no", [concept]), unfit=traits_of("risk", [concept]))


def _for_word(term: str, text: str, facet: str) -> Keyword:
    is_it, named, mentioned, unfit = (traits_of(prefix, [term]) for prefix in ("type", "word", "text", "unfit"))
    return Keyword(text, facet, is_it=is_it, named=named, mentioned=mentioned, unfit=unfit)


def _read(token: Token, text: str, index: WordIndex) -> Iterator[Keyword]:
    if token.size:
        number = [token.size] if system_of(token.size) == "number" else []
        yield Keyword(text, "size", named=traits_of("size", [token.size]) | traits_of("word", number))
    elif token.concept:
        if token.facet not in IGNORED_FACETS:
            yield for_concept(token.concept, text)
    elif token.facet == "brand":
        yield Keyword(text, "word", named=traits_of("sound", [token.word]))
    elif token.has("free", "without"):
        return
    elif token.cues and not token.has("code", "accessory", "in-food"):
        terms = word_terms(text, with_parts=False)
        yield from (_for_word(term, text, "filler") for term in terms if index.products_having([f"word:{term}"]).any())
    else:
        for term in word_terms(token.word, with_parts=False):
            kinds = traits_of("is", _kinds_ending_in().get(term, ()))
            is_spelt_right = kinds or index.frequency(term) or is_known_word(token.word)
            for spelt in [term] if is_spelt_right else _respelt(term, index):
                keyword = _for_word(spelt, text, "number" if spelt[0].isdigit() else "word")
                keyword = replace(keyword, is_it=keyword.is_it | kinds, named=keyword.named | kinds)
                yield replace(keyword, is_respelt=spelt != term)


def _respelt(term: str, index: WordIndex) -> list[str]:
    """A word that starts differently is another word: exterior is no typo for interior."""
    spelt = spelling.respell(term, index)
    return spelt if set(spelt[0][:2]) & set(term[:2]) else [term]


@cache
def _kinds_ending_in() -> dict[str, set[str]]:
    """The glossary lacks words with other senses, such as "fan" and "iron", but has "desk fan" and "steam iron"."""
    book, kinds = glossary(), defaultdict(set)
    for kind in book.members["kind"]:
        for name in book.spellings["en"][kind]:
            kinds[stem(name.split()[-1])].add(kind)
    return kinds


def _mended(text: str, index: WordIndex) -> list[Token]:
    """The shop's own words are no typos. A typo in Thai, or a space too many, breaks a word in two."""
    exact = {token.start: token for token in scan(text, typos=False)}
    tokens = [
        same if (same := exact.get(token.start)) and same.end == token.end and _is_listed(same, index) else token
        for token in scan(text)
    ]
    for first, second in pairwise(tokens.copy()):
        if first in tokens and (whole := _joined(first, second, index)):
            place = tokens.index(first)
            tokens[place : place + 2] = [whole]
    return list(_with_brands(tokens, index))


def _with_brands(tokens: list[Token], index: WordIndex) -> Iterator[Token]:
    """A brand in Thai letters, such as ซัมซุง, falls apart into syllables. It is found by its sound."""
    while tokens:
        runs = (tokens[:length] for length in range(min(len(tokens), LONGEST_BRAND), 0, -1))
        run, sound = next(((run, sound) for run in runs if (sound := _brand_sound(run, index))), (tokens[:1], ""))
        yield Token(run[0].start, run[-1].end, sound, facet="brand") if sound else run[0]
        tokens = tokens[len(run) :]


def _brand_sound(run: list[Token], index: WordIndex) -> str:
    if any(token.concept or not token.is_thai for token in run) or all(_is_listed(token, index) for token in run):
        return ""
    word = "".join(token.word for token in run)
    sound = sounds.of_thai_word(word)
    is_brand = any(token.is_plain for token in run) and index.products_having([f"sound:{sound}"]).any()
    return sound if is_brand else ""


def _joined(first: Token, second: Token, index: WordIndex) -> Token | None:
    if not any(token.is_plain and not _is_listed(token, index) for token in (first, second)):
        return None
    word = first.word + second.word
    whole = Token(first.start, second.end, word)
    if first.is_thai and (kind := nearest_kind(word)) and index.products_having([f"is:{kind}"]).any():
        return replace(whole, concept=kind, facet="kind")
    may_have_typo = first.is_thai and not (first.concept or second.concept)
    spelt = spelling.closest(word, index, most_typos=int(may_have_typo))
    return replace(whole, word=spelt) if spelt and spelt not in (first.word, second.word) else None


def _is_listed(token: Token, index: WordIndex) -> bool:
    return all(map(index.frequency, word_terms(token.word, with_parts=False)))
