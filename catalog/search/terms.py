"""The terms that products are indexed and asked for by. Beside words there are `@concepts` and `#codes`."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import accumulate

from language import search_cues, words

_FRACTION = re.compile(r"(?<![\d./])(?:(\d{1,3})-)?(\d{1,2})/(2|4|8|16|32)(?![\d/])")
_CODE_PART = re.compile(r"[^\W_]+")
_CODE_IN_TEXT = re.compile(r"[a-z0-9]+(?:[-_./][a-z0-9]+)*")
_LATIN = re.compile("[a-z]+")
_SHORTEST_CODE = 5


def word_terms(text: str, *, with_parts: bool = True) -> list[str]:
    """Like `words.terms`, with one spelling for sizes and units: "1-1/2 gallons" is "1.5 gal"."""
    short_forms = _short_forms()
    terms = words.terms(_FRACTION.sub(_as_decimal, text), with_parts=with_parts)
    return [short_forms.get(term, term) for term in terms]


def joined_terms(name: str) -> list[str]:
    """A name's first two words as one, since a brand such as Blue Ox is often typed "blueox"."""
    first = words.fold(name).replace("-", " ").split()[:2]
    return [words.stem("".join(first))] if len(first) == 2 and all(map(_LATIN.fullmatch, first)) else []


def concept_terms(concepts: Iterable[str]) -> list[str]:
    return [f"@{concept.replace(' ', '-')}" for concept in concepts]


def sku_terms(sku: str) -> list[str]:
    """A SKU without its punctuation, and its leading parts: "TS-104-M" is also found as "TS-104"."""
    *starts, whole = list(accumulate(_CODE_PART.findall(words.fold(sku)))) or [""]
    return [f"#{code}" for code in [*filter(_looks_like_code, starts), whole] if code]


def code_terms(query: str) -> list[str]:
    """What may be a SKU in a query: all of it, or any part that is unlikely to be a word, a size or a price."""
    folded = words.fold(query)
    parts = [part for part in _CODE_IN_TEXT.findall(folded) if _looks_like_code(part)]
    return [f"#{''.join(_CODE_PART.findall(code))}" for code in [folded, *parts]]


def _looks_like_code(text: str) -> bool:
    is_round_number = text.isdigit() and text.endswith("00") and len(text) <= 6
    return len(text) >= _SHORTEST_CODE and not text.isalpha() and not is_round_number


def _as_decimal(fraction: re.Match[str]) -> str:
    return f"{int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3]):g}"


@cache
def _short_forms() -> dict[str, str]:
    return {words.stem(form): short for short, forms in search_cues.entries("short_forms") for form in forms}
