"""What a product is and holds, worked out once when it is saved, in terms that are the same in every language.

is:X     its title, category, tags or options name X      has:X    X is affirmed anywhere
risk:X   someone who must avoid X should not have it      no:X     it says that it is free of X
word:X   a word of its name, for what no glossary knows   facet:F  it has some value of the scale F
size:S   a variant's size, and sized:SYSTEM the system that the size is in
option:X a variant is exactly X: navy has blue, but is not the blue one
type:X   the word for it in its title or category         unfit:X  it says that it is not for X
sound:X  how its brand sounds (see `language.sounds`)     known    the glossary knows what kind of thing it is
edition  a variant's model has a word after its number, as iPhone 15 Pro has
age:N    it suits a child of N months                     head:X   the word for it in its title
value:X  one of a variant's options is X, to the letter
script:S its title has words in Thai, or in Latin letters; unchecked:script:S if its ingredients have none
"""

import hashlib
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, takewhile
from pathlib import Path
from statistics import mode

from catalog.models import Product
from catalog.search.terms import joined_terms, word_terms
from catalog.specifications import specification_text
from language import sounds
from language.lexicon import Token, glossary, scan
from language.lexicon.ages import ages_in
from language.lexicon.concepts import DATA, is_scale
from language.lexicon.labels import LONGEST_LIST, denied, head_word, heads, only_says_what_for, unsuited
from language.lexicon.tokens import NOWHERE
from language.lexicon.window import windows
from language.text import THAI_LETTER
from language.words import fold, is_thai, segment, stem, terms

# Products that come with a list of ingredients.
LABELLED = frozenset(
    f"is:{kind}" for kind in ("food", "drink", "skincare", "haircare", "body-care", "makeup", "supplement", "medicine")
)


def product_traits(product: Product) -> list[str]:
    categories = product.category.split(">")
    names = [product.title, *categories, *product.tags]
    named = [_scanned(name) for name in names]
    description = _scanned(specification_text(product.specifications) + product.description)
    shelf = category_heads(product.category)
    traits = _stated_traits(named, description, categories=len(categories), shelf=shelf)
    traits |= word_traits(" ".join([*names, product.brand]), chain(*named))
    traits |= {f"word:{word}" for word in [*joined_terms(product.title), *joined_terms(product.brand)]}
    traits |= {f"sound:{sound}" for sound in sounds.of_latin_words(product.brand)}
    served = {stem(here.token.word) for here in windows(named[0]) if only_says_what_for(here)}
    titled = [head for head in _title_heads(product) if head not in served]
    traits |= {f"type:{head}" for head in [*shelf, *titled, *_shelf_substance(categories[-1])] if head not in served}
    traits |= {f"head:{head}" for head in titled} | {script_of(word) for word in product.title.split() if len(word) > 3}
    traits |= _unchecked(description, named[0], is_labelled=not LABELLED.isdisjoint(traits))
    traits |= {f"unfit:{each}" for token in unsuited(description) for each in _meanings(token)}
    if traits & {"has:kids", "is:toy"} or any(map(ages_in, named)):
        traits |= age_traits(token for tokens in [*named, description] for token in [*tokens, NOWHERE])
    return sorted(traits | {f"size:{token.size}" for token in named[0] if token.size})


def script_of(text: str) -> str:
    return "script:th" if THAI_LETTER.search(text) else "script:latin"


def _shelf_substance(category: str) -> list[str]:
    """What is filed under "Omega-3" is that, whatever its title."""
    tokens = _scanned(category)
    return [f"@{tokens[0].concept}"] if [token.facet for token in tokens] == ["substance"] else []


def _unchecked(description: list[Token], title: list[Token], *, is_labelled: bool) -> set[str]:
    lists = [here.ahead(LONGEST_LIST) for here in windows(description) if here.token.has("contains")]
    lists = [list(takewhile(lambda token: not token.has("stop"), tokens)) for tokens in lists]
    if not (lists or is_labelled):
        return set()
    scripts = (
        [script_of(token.word) for token in tokens if token.concept or token.is_plain]
        for tokens in lists or [description or title]
    )
    readable = {mode(each) for each in scripts if each}
    return {f"unchecked:{script}" for script in ("script:th", "script:latin") if readable and script not in readable}


@lru_cache(maxsize=1024)
def _scanned(text: str) -> list[Token]:
    """Products share their tags and categories, and often a description. Never change the list."""
    return scan(text, typos=False)


def _title_heads(product: Product) -> list[str]:
    title = fold(product.title).replace(fold(product.brand), "", 1)
    heads = head_word(scan(title, typos=False))
    # A Thai head is also indexed as the dictionary cuts it, which may be longer.
    texts = [title[token.start :].split()[0] if token.is_thai else token.word.split()[-1] for token in heads]
    words = [word for text in texts for word in word_terms(text, with_parts=False)[:1]]
    return words + [f"@{token.concept}" for token in heads if token.concept and token.facet != "kind"]


def _meanings(token: Token) -> list[str]:
    return [token.concept, *glossary().descendants(token.concept)] if token.concept else word_terms(token.word)


def _stated_traits(
    named: list[list[Token]], description: list[Token], *, categories: int, shelf: list[str]
) -> set[str]:
    """`named` holds the title, then so many categories, then the tags."""
    texts = [*named, description]
    ruled_out = [denied(tokens) for tokens in texts]
    *names, described = [[t for t in tokens if t not in out] for tokens, out in zip(texts, ruled_out, strict=True)]
    being = {token.concept for token in chain(*names) if token.concept and token.facet != "kind"}
    being |= _kinds(names[0], names[1 : 1 + categories], names[1 + categories :])
    free_of = {token.concept for token in chain(*ruled_out) if token.concept}
    free_of |= {lacked for concept in being for lacked in glossary().related(concept, "lacks")}
    # Soy formula is filed under นมผง, "milk powder", and its label has the last word.
    misfiled = {token.word for token in chain(*named) if token.concept in free_of and token.word in shelf}
    being -= {token.concept for token in chain(*named) if token.word in misfiled}
    traits = _concept_traits(
        being, [token for token in chain(*names) if token.word not in misfiled], described, free_of
    )
    sure = _kinds(_without_features(names[0], shelf), names[1 : 1 + categories], names[1 + categories :])
    is_not = lineages(each for each in being if glossary().facets[each] == "kind") - lineages(sure)
    return traits - {f"is:{kind}" for kind in is_not if glossary().facets[kind] == "kind"}


def _without_features(title: list[Token], shelf: list[str]) -> list[Token]:
    """A Thai title names the thing and then lists its features, so an oven with a fan is no fan."""
    first = next((t for t in title if t.is_thai and (t.facet == "kind" or t.word in shelf)), None)
    if first is None:
        return title
    end = next((token.start for token in title if token.start > first.start and token.spaced), title[-1].end)
    features = [token for token in title if token.start >= end and token.is_thai and token.facet == "kind"]
    return [token for token in title if token not in features or glossary().are_akin(first.concept, token.concept)]


def lineages(concepts: Iterable[str]) -> set[str]:
    return {each for concept in concepts for each in glossary().lineage(concept)}


@lru_cache(maxsize=1024)
def category_heads(category: str) -> list[str]:
    """The word that says what its products are: "case" for Phone Case, and ฟิล์ม as well for ฟิล์มกันรอย."""
    name = fold(category.rpartition(">")[2])
    words = [name[start:end] for start, end in segment(name) if name[start:end].isalpha() or is_thai(name[start:end])]
    if not words or not is_thai(words[0]):
        return [stem(word) for word in words[-1:]]
    return list(dict.fromkeys([scan(name, typos=False)[0].word, *terms(words[0])[:2]]))


def _kinds(title: list[Token], categories: list[list[Token]], tags: list[list[Token]]) -> set[str]:
    """A charger tagged "laptop" is no laptop, and Nappy Rash Cream, filed under Cream, is no nappy."""
    book = glossary()
    filed_as = {stem(token.word) for tokens in categories for token in tokens[-1:] if token.facet != "kind"}
    last = title[-1] if title else NOWHERE
    titled = [token for token in heads(title, name_of_product=True) if token.is_thai or stem(last.word) not in filed_as]
    kinds = {token.concept for token in [*titled, *(token for tokens in categories for token in heads(tokens))]}
    # A fan blade is filed under fans.
    served = {here.token.concept for here in windows(title) if only_says_what_for(here)} - {t.concept for t in titled}
    kinds -= served
    tagged = {token.concept for tokens in tags for token in heads(tokens)} - served
    family = lineages(kinds)
    close = family - {root for root in family if not book.ancestors(root)} or family
    return kinds | {kind for kind in tagged if not kinds or kind in family or book.lineage(kind) & close}


def age_traits(tokens: Iterable[Token]) -> set[str]:
    steps = ages_in(list(tokens))
    return {f"age:{step}" for step in steps} | ({"facet:age"} if steps else set())


@cache
def traits_version() -> str:
    """Changes when the same product would get other traits."""
    files = [
        Path(__file__),
        Path(__file__).with_name("variant_traits.py"),
        Path(__file__).parent / "search" / "terms.py",
        DATA.parent / "numbers.py",
        *sorted(DATA.rglob("*.yaml")),
        *sorted((DATA.parent / "lexicon").glob("*.py")),
    ]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]


def _concept_traits(being: set[str], named: list[Token], described: list[Token], free_of: set[str]) -> set[str]:
    book = glossary()
    lineage = lineages(being)
    mentioned = {token.concept for token in [*named, *described] if token.concept}
    if lineage & {"food", "drink"}:
        mentioned |= {token.value_of("in-food") for token in described if token.has("in-food")}
    having = lineages(mentioned)
    # A kind that is only spoken of ("good with coffee") is not in the product.
    inside = {concept for concept in mentioned if book.facets[concept] != "kind"} | being
    return (
        {f"is:{concept}" for concept in lineage}
        | {f"has:{concept}" for concept in having}
        | {f"risk:{concept}" for concept in _risks(inside, _maybe_inside(described), free_of)}
        | {f"no:{concept}" for concept in free_of - having}
        | facet_traits(mentioned)
        | {"known" for concept in being if book.facets[concept] == "kind" and book.ancestors(concept)}
    )


def _risks(inside: set[str], maybe: set[str], free_of: set[str]) -> set[str]:
    book = glossary()
    excused = free_of | {each for concept in free_of for each in book.descendants(concept)}
    risks = lineages(inside)
    risks |= {each for concept in inside for each in book.contents(concept)} - excused
    for group in inside:
        # "Nuts" may be any nut, unless the label goes on to say which.
        is_vague = group in maybe or book.descendants(group).isdisjoint(inside)
        if is_vague and book.facets[group] == "substance":
            risks |= book.descendants(group) - excused
    return risks


def _maybe_inside(tokens: list[Token]) -> set[str]:
    start = next((place for place, token in enumerate(tokens) if token.has("maybe-in")), len(tokens))
    return {token.concept for token in tokens[start : start + 12]}


def facet_traits(concepts: Iterable[str]) -> set[str]:
    facets = {glossary().facets[each] for concept in concepts for each in glossary().lineage(concept)}
    return {f"facet:{facet}" for facet in facets if is_scale(facet) or facet in ("colour", "animal", "audience")}


def word_traits(text: str, tokens: Iterable[Token]) -> set[str]:
    return {f"word:{word}" for word in [*word_terms(text), *(stem(token.word) for token in tokens if token.is_plain)]}
