"""One spelling for each value, whatever the language, so that a repeat or a change is seen as one."""

import re
from decimal import Decimal
from typing import NamedTuple

from language.lexicon import Token, glossary, scan
from language.lexicon.concepts import is_scale
from language.lexicon.labels import SORT_OF
from language.lexicon.sizes import plain_number, system_of
from language.numbers import numbers_in
from language.words import fold, stop_words

RELIGIOUS_DIETS = frozenset({"halal", "muslim", "kosher", "hindu", "jay"})
# A size for sneakers is a size for all shoes.
SIZED_ALIKE = ("shoes", "bottom", "dress", "outerwear", "top", "base-makeup")
# National ids, passports, bank accounts, and what is left of a masked card.
ID_NUMBER = re.compile(r"(?:\d[ -]?){9,}|\b[A-Za-z]{1,2}\d{6,}|•{4}")
# As in CR2032. A shorter number is a size with its system: US9, W32.
PART_CODE = re.compile(r"[a-z]{2,3}\d{3,}")
# As in 5W-30 and 700x28c, which are no measures.
COMPOUND_CODE = re.compile(r"\d[a-z]?[-x/]\d", re.IGNORECASE)
# What stands between the values of a list.
SEPARATOR = re.compile(r"[;\n、/&+]|,(?!\d)|\b(?:and|or)\b|และ|กับ|หรือ|(?<=[ก-๎]) +(?=[ก-๎])", re.IGNORECASE)
MONTHS_IN_AGE_UNIT = {r"\d\s*mo?s?\b|month|เดือน": Decimal(1), r"week|สัปดาห์|อาทิตย์": Decimal("0.25")}


class Thing(NamedTuple):
    """`value` is a concept of the glossary if it has a `facet`, and otherwise the shopper's folded words."""

    value: str
    facet: str = ""
    # The kind of product that it describes: the shirts of "black shirts".
    kind: str = ""


def plain(words: str) -> str:
    return " ".join(fold(words).split())


def thing_in(words: str) -> Thing:
    """A concept only if it says all that the words do: argan oil is not just oil."""
    tokens = scan(words)
    known = [token for token in tokens if token.concept]
    qualities = [token for token in known if token.facet != "kind"]
    kinds = [token.concept for token in known if token.facet == "kind"]
    if len(qualities) == 1 and is_scale(qualities[0].facet) and not any(map(_is_figure, tokens)):
        return Thing(qualities[0].concept, qualities[0].facet)
    if any(map(_adds_meaning, tokens)) or len({token.concept for token in qualities or known}) != 1:
        return Thing(plain(words))
    if qualities:
        return Thing(qualities[0].concept, qualities[0].facet, next(iter(kinds), ""))
    return Thing(kinds[0], "kind")


def said_absent(words: str) -> str:
    """The words for the substance in "no sugar" or "sugar-free". Empty for "sugar" itself."""
    tokens = scan(words)
    substances = [words[token.start : token.end] for token in tokens if token.facet == "substance"]
    return substances[0] if substances and any(token.has("not", "without", "free") for token in tokens) else ""


def says_nothing(words: str) -> bool:
    """A span may break, and leave a word such as "colour" or ของ by itself."""
    empty = {*stop_words(), SORT_OF}
    return all(not token.concept and (token.has("facet") or token.word in empty) for token in scan(words))


def is_one_concept(words: str) -> bool:
    return [bool(token.concept) for token in scan(words)] == [True]


def avoided_in(words: str) -> Thing:
    """As something to avoid, "orange" is the fruit. Words that name two things are kept whole, so that both count."""
    match scan(words):
        case [token] if food := token.value_of("in-food"):
            return Thing(food, "substance")
    thing = thing_in(words)
    is_whole = not thing.kind or thing.facet == "diet" or thing.kind == "food"
    return thing if is_whole and thing.facet not in ("animal", "colour", "place") else Thing(plain(words))


def implied_by(thing: Thing) -> Thing | None:
    """An espresso machine implies a fine grind."""
    suggested = glossary().related(thing.value, "suggests") if thing.facet in ("need", "kind") else ()
    scales = [Thing(each, glossary().facets[each]) for each in suggested if is_scale(glossary().facets[each])]
    return scales[0] if len(scales) == 1 else None


def measure_in(words: str) -> str:
    """As in "250g" and "170cm", if the words have one."""
    return next((token.size for token in scan(words) if token.size and system_of(token.size) != "letter"), "")


def size_in(words: str) -> str:
    """As in "l", "43", "6y" and "34b". Empty if the words hold no size."""
    if size := next((token.size for token in scan(words) if token.size), ""):
        return size
    if code := PART_CODE.fullmatch(plain(words)):
        return code[0]
    # The number in the name of a standard, such as an E27 socket, is not a size.
    return "" if is_scale(thing_in(words).facet) else number_in(words)


def number_in(words: str) -> str:
    match numbers_in(words):
        case [whole, half] if half == Decimal("0.5"):
            return plain_number(whole + half)
        case [first, *_]:
            return plain_number(first)
    return ""


def age_in_months(words: str) -> int | None:
    """A number with no unit counts years."""
    if not (number := number_in(words)):
        return None
    text = fold(words)
    has_years = re.search(r"year|yr|ขวบ|ปี", text)
    unit = next((months for name, months in MONTHS_IN_AGE_UNIT.items() if re.search(name, text) and not has_years), 12)
    return int(Decimal(number) * unit)


def kind_in(words: str) -> str:
    """The kind of product that the words name. A part of the body stands for what is worn on it."""
    kinds = [token.value_of("body") or (token.concept if token.facet == "kind" else "") for token in scan(words)]
    named = [kind for kind in kinds if kind]
    # The main noun comes last in English and first in Thai.
    return "" if not named else named[-1] if words.isascii() else named[0]


def body_part_in(words: str) -> str:
    """What is worn on the part of the body that the words name: shoes, for "feet"."""
    return next(filter(None, (token.value_of("body") for token in scan(words))), "")


def sized_as(kind: str) -> str:
    return next((scope for scope in SIZED_ALIKE if scope in glossary().lineage(kind)), kind)


def names_health_or_religion(text: str) -> bool:
    return any(token.facet == "condition" or token.concept in RELIGIOUS_DIETS for token in scan(text, typos=False))


def _is_figure(token: Token) -> bool:
    return not token.concept and (token.number is not None or any(map(str.isdigit, token.size)))


def _adds_meaning(token: Token) -> bool:
    return _is_figure(token) or (token.is_plain and token.word not in stop_words())
