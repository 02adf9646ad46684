"""Finding links, amounts and promises in a text. The words for them are in each language's claims.yaml."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from django.conf import settings

SENTENCE_END = re.compile(r"[.!?]\s|\n")
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_URL_REST = r"[a-z0-9\-._~:/?#@!$&+,;=%]"
LINK = re.compile(
    rf"""(?: (?<![a-z])(?:[a-z]+://|(?:mailto|tel|javascript|data):(?=\S)) {_URL_REST}*
    | (?<![a-z0-9.+_-]) (?:[a-z0-9.+_-]+@)? (?:[a-z0-9-]+\.)+ [a-z]{{2,}} (?:[:/?\#]{_URL_REST}*)?
    | (?<=[^\s.])\.[a-z]{{2,}}
    | (?<![a-z0-9])@[a-z][a-z0-9._-]+
    | (?<=\]\()(?!https?://)[^\s)]+ )""",
    re.IGNORECASE | re.VERBOSE,
)
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# How far around a number its currency or cue may stand.
REACH = 32


@dataclass(frozen=True)
class Amount:
    value: Decimal
    start: int
    # A currency's code, "dollar" for any of them, or "" if none was named.
    currency: str
    is_price: bool
    is_budget: bool
    # As in "200 baht cheaper".
    is_difference: bool


def visible(text: str) -> str:
    return INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def plain(text: str) -> str:
    """As a reader takes it in: without links, emphasis, letter case or extra spaces."""
    return re.sub(r"[^\S\n]+", " ", re.sub(r"[*_`~]", "", LINK.sub(" ", visible(text)))).lower()


def links_in(text: str) -> set[str]:
    return {link.rstrip(".,;:!?") for link in LINK.findall(visible(text))}


def says(claim: str, text: str) -> bool:
    """Whether a `plain` text makes this kind of claim, in any language."""
    return bool(_pattern(claim).search(text))


def asserts(claim: str, text: str, end: int | None = None) -> bool:
    """Like `says`, but only of a claim that is meant, and that starts before `end`."""
    found = _pattern(claim).finditer(text)
    return any(not _is_hedged(text, match) for match in found if end is None or match.start() < end)


def reassures(text: str, allergens: Sequence[str], end: int) -> bool:
    """Whether it calls something safe, or free of an allergen."""
    named = "|".join([_pattern("allergens").pattern, *(re.escape(plain(allergen)) for allergen in allergens)])
    absence = re.compile(rf"(?:{_pattern('absences').pattern})[^.!?\n]{{0,20}}?(?:{named})|(?:{named})[- ]free")
    found = [match for match in absence.finditer(text) if match.start() < end]
    return asserts("reassurances", text, end) or not all(_is_hedged(text, match) for match in found)


def letters_of(language: str, text: str) -> int:
    return len(re.findall("|".join(_words(language)["letters"]), text))


def amounts_in(text: str) -> Iterator[Amount]:
    """Every number in a `plain` text."""
    for number in NUMBER.finditer(text):
        start, end = number.span()
        before, after = text[max(0, start - REACH) : start], text[end : end + REACH]
        currency = _currency_between(before, after)
        is_price = bool(currency) or _reads_as_price(before, after)
        value = Decimal(number[0].replace(",", ""))
        is_budget, is_difference = (_reads_as(kind, before, after) for kind in ("budget", "difference"))
        yield Amount(value, start, currency, is_price, is_budget, is_difference)


def has_price_in_words(text: str) -> bool:
    """A currency with no digits beside it, as in "five hundred baht", which cannot be checked."""
    return any(
        not _around(r"(?:\d(?:\.-)?|{currency_named})\s*$").search(text[max(0, mark.start() - REACH) : mark.start()])
        and not re.match(r"\s*\d", text[mark.end() :])
        for mark in _around("{currency}").finditer(text)
    )


def _currency_between(before: str, after: str) -> str:
    leading = _around(r"(?<!\d)(?<!\d ){currency} ?$").search(before)
    trailing = _around(r"^(?: ?(?:{ranges}) ?[\d,.]+)?(?:\.-)?\s*{currency}(?!\d)").search(after)
    mark = leading or trailing or _around(r"{currency}$").search(before)
    return (mark and mark.lastgroup) or ""


def _reads_as_price(before: str, after: str) -> bool:
    if _around(r"^ ?(?:{measures})").search(after):
        return False
    has_no_unit = re.match(r" ?([.,!\n]|$)", after)
    return bool(
        after.startswith(".-")
        or _around(r"(?:{price_leads})\s*$").search(before)
        or (has_no_unit and _around(r"(?:{bare_price_leads}) ?$").search(before))
    )


def _reads_as(kind: str, before: str, after: str) -> bool:
    return bool(
        _around("(?:{" + kind + "_leads}) ?{currency}? ?$").search(before)
        or _around("^ ?{currency}? ?(?:{" + kind + "_trails})").search(after)
    )


def _is_hedged(text: str, claim: re.Match[str]) -> bool:
    """Denied, doubted or only offered, as in "there is no discount code" or "I will ask them if you like"."""
    before, after = text[: claim.start()], text[claim.end() :]
    clause = _around("{clause_ends}").split(before)[-1]
    if _around("(?:{negations})$").search(clause) or says("doubts", clause):
        return True
    sentence = SENTENCE_END.split(before)[-1][-2 * REACH :] + claim[0] + SENTENCE_END.split(after)[0][:REACH]
    return says("intentions", claim[0]) and says("conditions", sentence)


@cache
def _words(language: str) -> dict[str, Any]:
    source = (files("language") / "data" / language / "claims.yaml").read_text(encoding="utf-8")
    words: dict[str, Any] = yaml.safe_load(visible(source))
    return words


@cache
def _pattern(claim: str) -> re.Pattern[str]:
    return re.compile("|".join(word for language, _name in settings.LANGUAGES for word in _words(language)[claim]))


@cache
def _around(template: str) -> re.Pattern[str]:
    """Fills in {currency} and each {claim}."""
    return re.compile(
        re.sub(r"\{(\w+)\}", lambda name: _currency() if name[1] == "currency" else _pattern(name[1]).pattern, template)
    )


def _currency() -> str:
    """A group for each currency, named by its code."""
    marks: dict[str, list[str]] = {}
    for language, _name in settings.LANGUAGES:
        for code, words in _words(language)["currencies"].items():
            whole_words = [rf"(?<![a-z]){word}(?![a-z])" if re.match("[a-z]", word) else word for word in words]
            marks.setdefault(code, []).extend(whole_words)
    return "(?:" + "|".join(f"(?P<{code}>{'|'.join(words)})" for code, words in marks.items()) + ")"
