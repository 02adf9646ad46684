"""Sizes and measures, however they are written: "XL", "a medium", "เบอร์43", "6 ขวบ", "0.5 kg", "six-pack"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from language.lexicon.concepts import glossary
from language.lexicon.tokens import NOWHERE, Token
from language.lexicon.window import Window

BASE_UNITS = {"kg": ("g", 1000), "l": ("ml", 1000), "tb": ("gb", 1000), "in": ("", 1)}
WORN_BY_NUMBER = {"shoes", "clothing", "ring"}
WORN_SYSTEMS = ("letter", "number", "y", "mo", "range", "code")
LARGEST_NUMBER = 160
SMALLEST_UNANNOUNCED = 20
# The letters that end a bra size or a shade code.
CODE_LETTERS = frozenset("abcdefn")
MEASURE = re.compile(r"[\d.]+(?P<unit>[a-z]*)")


def system_of(size: str) -> str:
    """Sizes compare only within a system: "letter", "number", a unit such as "g", or "code" for 34B and N20."""
    if size.isalpha() or size.endswith("xl"):
        return "letter"
    if "-" in size:
        return "range"
    measure = MEASURE.fullmatch(size)
    if not measure or measure["unit"] in CODE_LETTERS:
        return "code"
    return measure["unit"] or "number"


def plain_number(number: Decimal) -> str:
    return f"{number.normalize():f}"


def mark_sizes(tokens: list[Token]) -> list[Token]:
    marked: list[Token] = []
    here = Window(tokens, 0)
    while here.place < len(tokens):
        token, length = _read(here, marked)
        marked.append(token)
        here.place += length
    return marked


def _read(here: Window, marked: Sequence[Token]) -> tuple[Token, int]:
    """The token with its size, if it is one, and how many tokens that took."""
    token, second = here.token, here[1]
    if token.number is None and second.number is None and not token.cues:
        return token, 1
    third = here[2]
    if size := _month_range(token, second, third):
        return Token(token.start, third.end, size, size=size, spaced=token.spaced), 3
    if size := _measure(token, second) or _pack(token, second, third) or _code(token, second, third):
        cues = frozenset(cue for cue in second.cues if cue.startswith(("body", "unit")))
        return Token(token.start, second.end, size, cues, size=size, spaced=token.spaced), 2
    if token.number is None and not token.has("letter", "single"):
        return token, 1
    # What is behind is looked at as it has been marked, with "2 kg" as one token.
    behind = marked[-3:]
    here = Window([*behind, token, *here.ahead(2)], len(behind))
    size = _letter(here) if token.number is None else _number(here, token.number)
    return replace(token, size=size) if size else token, 1


def _month_range(first: Token, second: Token, unit: Token) -> str:
    """A baby's size: "6-12M", "6-12 เดือน"."""
    if first.number is None or second.number is None or second.start - first.end != 1 or second.spaced:
        return ""
    in_months = unit.has("unit:m", "unit:mo", "period:30") and not unit.has("metres")
    return f"{first.word}-{second.word}m" if in_months else ""


def _measure(amount: Token, unit: Token) -> str:
    if amount.number is not None and unit.has("unit") and not _is_count(amount, unit):
        base, factor = BASE_UNITS.get(unit.value_of("unit"), (unit.value_of("unit"), 1))
        return plain_number(amount.number * factor) + base
    if amount.has("counter") and amount.is_thai and unit.has("unit:l", "unit:kg") and not unit.spaced:
        base, factor = BASE_UNITS[unit.value_of("unit")]
        return f"{factor}{base}"  # ขวดลิตร, "the litre bottle"
    return ""


def _is_count(number: Token, unit: Token) -> bool:
    """Two of size L are "2 L", while "2L" and "1.5 L" are litres."""
    return unit.has("letter") and unit.spaced and "." not in number.word


def _pack(first: Token, second: Token, third: Token) -> str:
    """As in "six-pack" and "pack of 6"."""
    if first.number is not None and second.has("pack") and not second.has("plural-pack") and not second.is_thai:
        return f"{plain_number(first.number)}pack" if first.number > 1 else ""
    if first.has("pack") and second.number is not None and not third.has("unit", "currency"):
        return f"{plain_number(second.number)}pack"
    return ""


def _code(first: Token, second: Token, third: Token) -> str:
    """As in "34B" and "N20"."""
    if first.end != second.start or first.is_thai or second.is_thai:
        return ""
    ends_in_letter = first.number is not None and second.word in CODE_LETTERS
    ends_in_number = second.number is not None and _can_open_code(first, third)
    return first.word + second.word if ends_in_letter or ends_in_number else ""


def _can_open_code(prefix: Token, after_number: Token) -> bool:
    if len(prefix.word) > 2:
        return False
    is_article = prefix.has("size-lead") and len(prefix.word) == 1
    return prefix.is_plain or is_article or (prefix.has("letter") and not after_number.has("counter"))


def _letter(here: Window) -> str:
    if here.token.has("single"):
        return "1pack"
    # Some are everyday words too: a small dog is not a size.
    is_size = not here.token.has("everyday") or here[-1].has("size", "counter") or _stands_alone(here)
    return here.token.value_of("letter") if is_size else ""


def _stands_alone(here: Window) -> bool:
    """As in "small" and "a medium"."""
    return here[1] is NOWHERE and (here[-1] is NOWHERE or here[-1].has("size-lead"))


def _number(here: Window, number: Decimal) -> str:
    if _counts_something(here) or not here.token.word[0].isdigit() or number > LARGEST_NUMBER:
        return ""
    return plain_number(number) if _is_numbered_size(here, number) else ""


def _counts_something(here: Window) -> bool:
    return here[1].has("period", "currency", "aged") or (here[1].has("counter") and not here[-1].has("size"))


def _is_numbered_size(here: Window, number: Decimal) -> bool:
    """As in "size 42", "34 waist" and "jeans 32"."""
    if here[-1].has("size", "body", "facet:colour") or here[1].has("body"):
        return True
    return _is_worn(here[-1]) and number >= SMALLEST_UNANNOUNCED and not here[1].is_plain


def _is_worn(token: Token) -> bool:
    return token.facet == "kind" and not WORN_BY_NUMBER.isdisjoint(glossary().lineage(token.concept))
