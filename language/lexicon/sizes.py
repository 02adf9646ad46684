"""Sizes and measures, however they are written: "XL", "a medium", "เบอร์43", "6 ขวบ", "0.5 kg", "six-pack"."""

import re
from dataclasses import replace
from decimal import Decimal

from language.lexicon.concepts import glossary
from language.lexicon.tokens import Token

BASE_UNITS = {"kg": ("g", 1000), "l": ("ml", 1000), "tb": ("gb", 1000), "in": ("", 1)}
WORN_BY_NUMBER = {"shoes", "clothing", "ring"}
LARGEST_NUMBER = 160
NOWHERE = Token(0, 0, "", frozenset({"stop"}))


def system_of(size: str) -> str:
    """Sizes compare only within a system: "letter", "number", a unit such as "g", or "code" for 34B and N20."""
    if size.isalpha() or size.endswith("xl"):
        return "letter"
    if "-" in size:
        return "range"
    match = re.fullmatch(r"[\d.]+([a-z]*)", size)
    if match and not match[1]:
        return "number"
    return match[1] if match and match[1] not in tuple("abcdefn") else "code"


def plain_number(number: Decimal) -> str:
    return f"{number.normalize():f}"


def mark_sizes(tokens: list[Token]) -> list[Token]:
    marked: list[Token] = []
    place = 0
    while place < len(tokens):
        token, ahead = tokens[place], [*tokens[place + 1 : place + 3], NOWHERE, NOWHERE]
        if size := _range(token, *ahead[:2]):
            end = ahead[1]
            marked.append(Token(token.start, end.end, size, size=size, spaced=token.spaced))
            place += 3
            continue
        if size := _of_two(token, ahead[0], ahead[1]):
            cues = frozenset(cue for cue in ahead[0].cues if cue.startswith(("body", "unit")))
            marked.append(Token(token.start, ahead[0].end, size, cues, size=size, spaced=token.spaced))
            place += 2
            continue
        behind = [*marked[:-4:-1], NOWHERE, NOWHERE, NOWHERE]
        size = _letter(token, behind, ahead) if token.number is None else _number(token, behind, ahead)
        marked.append(replace(token, size=size) if size else token)
        place += 1
    return marked


def _range(first: Token, second: Token, unit: Token) -> str:
    """ "6-12M" and "6-12 เดือน", a baby's size."""
    if first.number is None or second.number is None or second.start - first.end != 1 or second.spaced:
        return ""
    return (
        f"{first.word}-{second.word}m" if unit.has("unit:m", "unit:mo", "period:30") and not unit.has("metres") else ""
    )


def _of_two(first: Token, second: Token, third: Token) -> str:
    glued = first.end == second.start and not second.is_thai and not first.is_thai
    if first.number is not None and second.has("unit") and not (second.has("letter") and _is_count(first, second)):
        unit, factor = BASE_UNITS.get(second.value_of("unit"), (second.value_of("unit"), 1))
        return plain_number(first.number * factor) + unit
    if first.number is not None and second.has("pack") and not second.has("plural-pack") and not second.is_thai:
        return f"{plain_number(first.number)}pack" if first.number > 1 else ""
    if first.has("counter") and first.is_thai and second.has("unit:l", "unit:kg") and not second.spaced:
        return "1000" + BASE_UNITS[second.value_of("unit")][0]  # ขวดลิตร, "the litre bottle"
    if first.has("pack") and second.number is not None and not third.has("unit", "currency"):
        return f"{plain_number(second.number)}pack"
    if glued and first.number is not None and second.word in tuple("abcdefn"):
        return first.word + second.word
    if (
        glued
        and second.number is not None
        and (
            first.is_plain
            or (first.has("size-lead") and len(first.word) == 1)
            or (first.has("letter") and not third.has("counter"))
        )
        and len(first.word) <= 2
    ):
        return first.word + second.word
    return ""


def _is_count(number: Token, letter: Token) -> bool:
    """ "2 L" is two of size L; "2L" and "1.5 L" are litres."""
    return letter.spaced and "." not in number.word


def _letter(token: Token, behind: list[Token], ahead: list[Token]) -> str:
    if token.has("single"):
        return "1pack"
    size = token.value_of("letter")
    if not size or not token.has("everyday"):
        return size
    # These are everyday words too: a small dog is not a size.
    announced = behind[0].has("size", "counter") or (behind[0] is NOWHERE and ahead[0] is NOWHERE)
    stands_alone = ahead[0].has("counter") or not (ahead[0].is_plain or ahead[0].concept)
    led = behind[0].has("size-lead", "wears", "be", "habit", "now", "not", "self", "stop") and not token.is_thai
    return (
        size
        if announced
        or (led and (stands_alone or _is_worn(ahead[0]) or (behind[1].has("wears") and ahead[0].facet == "kind")))
        else ""
    )


def _number(token: Token, behind: list[Token], ahead: list[Token]) -> str:
    assert token.number is not None
    after = ahead[0]
    counts = after.has("period", "currency", "aged") or (after.has("counter") and not behind[0].has("size"))
    if counts or not token.word[0].isdigit() or token.number > LARGEST_NUMBER:
        return ""
    lead = next((each for each in behind if not each.has("size-lead", "be", "self", "now", "filler")), NOWHERE)
    announced = lead.has("size", "body", "facet:colour") or after.has("body")
    worn = _is_worn(lead) or (after.has("size-lead") and _is_worn(ahead[1]))
    said_of_someone = lead.has("wears") or behind[0].has("size-lead", "be")
    plausible = token.number >= 20 and not after.is_plain
    is_size = announced or (worn and (plausible or after.has("size-lead"))) or (said_of_someone and plausible)
    # "I'm 32" is an age, and "I'm a 32" a size.
    is_age = behind[0].has("be") and not announced and not worn
    return plain_number(token.number) if is_size and not is_age else ""


def _is_worn(token: Token) -> bool:
    return token.facet == "kind" and not WORN_BY_NUMBER.isdisjoint(glossary().lineage(token.concept))
