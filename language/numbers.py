"""The numbers in a text: "two hundred", "1.5k", and พันสอง (1,200: a last bare digit is the next place)."""

import re
from decimal import Decimal

from language.words import fold

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {
    **{word: value for value, word in enumerate(f"zero {_SMALL} eighteen nineteen".split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{word: value for value, word in enumerate(("หนึ่ง", "สอง", "สาม", "สี่", "ห้า", "หก", "เจ็ด", "แปด", "เก้า"), 1)},
    "นึง": 1,
    "เอ็ด": 1,
    "เดียว": 1,
    "ยี่": 2,
    "ซาว": 20,
    "single": 1,
    "another": 1,
    "couple": 2,
    "both": 2,
    "half a dozen": 6,
    "half dozen": 6,
    "ครึ่งโหล": 6,
}
_PLACES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
    "grand": 1000,
    "k": 1000,
    "million": 10**6,
    "สิบ": 10,
    "โหล": 12,
    "ร้อย": 100,
    "พัน": 1000,
    "หมื่น": 10**4,
    "แสน": 10**5,
    "ล้าน": 10**6,
}
_HALF = "ครึ่ง"
_ONE_OF = ("นึง", "เดียว", "หนึ่ง")


def any_word(*words: str) -> str:
    """English words stand alone, while Thai ones run together."""
    ordered = sorted(words, key=len, reverse=True)
    return "|".join(f"(?<![a-z]){word}(?![a-z])" if word.isascii() else word for word in ordered)


_PART = rf"[0-9]{{1,9}}(?:,[0-9]{{3}}){{0,2}}(?:\.[0-9]{{1,3}})?|{any_word(*_VALUES, *_PLACES, _HALF)}"
_PARTS = re.compile(_PART)


def numbers_in(words: str) -> list[Decimal]:
    text = fold(words)
    runs: list[list[str]] = []
    done = 0
    for part in _PARTS.finditer(text):
        if runs and _continues(runs[-1][-1], text[done : part.start()], part[0]):
            runs[-1].append(part[0])
        else:
            runs.append([part[0]])
        done = part.end()
    numbers = [_value(run) for run in runs]
    # In "2-3k" and สองสามพัน, the first number takes the second one's place.
    if len(runs) == 2 and len(runs[0]) == 1 and len(runs[1]) == 2 and numbers[0] < _value(runs[1][:1]):
        numbers[0] *= _PLACES.get(runs[1][1], 1)
    return numbers


def _continues(last: str, gap: str, part: str) -> bool:
    if gap.strip() and not (last in ("hundred", "thousand", *_TENS.split()) and gap.strip() in ("and", "-")):
        return False
    is_twenty_one = last in _TENS.split() and _VALUES.get(part, 10) < 10
    return part in _PLACES or last in _PLACES or is_twenty_one


def _value(run: list[str]) -> Decimal:
    total, pending, place = Decimal(0), Decimal(0), 1
    for part in run:
        if part not in _PLACES:
            pending += Decimal("0.5") if part == _HALF else Decimal(_VALUES.get(part, part.replace(",", "")))
        elif _PLACES[part] > place:
            place = _PLACES[part]
            total, pending = ((total + pending) or 1) * Decimal(place), Decimal(0)
        else:
            place = _PLACES[part]
            total, pending = total + (pending or 1) * place, Decimal(0)
    if place > 10 and run[-1] in _ONE_OF:
        return total  # พันนึง is "one thousand", not 1,100.
    if place > 1 and run[-1] == _HALF:
        return total + pending * place
    is_next_place = place >= 100 and pending < 10 and not "".join(run[-2:]).isascii()
    return total + (pending * place / 10 if is_next_place else pending)
