"""How many, and which of the products on show."""

import re

from language.numbers import any_word, numbers_in
from language.words import fold

_ORDINALS = {
    word: value
    for value, words in {
        1: "first top left former แรก บน ซ้าย",
        2: "second middle กลาง",
        3: "third",
        4: "fourth",
        5: "fifth",
        6: "sixth",
        -1: "last bottom right latter final ท้าย ล่าง ขวา หลัง ล่าสุด",
        -2: "penultimate รองสุดท้าย ก่อนสุดท้าย",
    }.items()
    for word in words.split()
}
_ORDINAL = re.compile(any_word(*_ORDINALS))
# A number before its counter counts things (สองตัวนี้, "these two"). After it, it is a place (ตัวสอง).
_THESE_FEW = r"^(?:these|those) (?:[2-5]|two|three|four|five)$|^(?:[2-5] ?|สอง|สาม|สี่|ห้า)[^\d ]{2,5}(?:นี้|นั้น)$"
_ALL = re.compile(rf"\b(?:all|both|each|every\w*)\b|ทั้ง|ทุก|หมด|{_THESE_FEW}")
_SECOND_LAST = re.compile(r"(?:second|2nd|next)[ -](?:to[ -]|from[ -])?(?:the )?last")
_PRONOUN_ONE = re.compile(r"(?<=[a-z] )(?<!number )(?<!option )(?<!item )ones?\b")
_MOST_POSITIONS = 20


def quantity_in(words: str) -> int | None:
    """The span is known to be a quantity, so "a" and "a pair" are one."""
    numbers = numbers_in(words)
    if not numbers:
        return 1 if fold(words) in ("a", "an", "a pair") else None
    return int(numbers[0]) if numbers[0] == int(numbers[0]) else None


def positions_in(words: str) -> tuple[int, ...]:
    """1 is the first and -1 the last. Empty for "both" and "all three"."""
    text = _PRONOUN_ONE.sub("", _SECOND_LAST.sub("penultimate", fold(words)))
    ordinals = [_ORDINALS[word] for word in _ORDINAL.findall(text)]
    numbers = [int(number) for number in numbers_in(text) if 1 <= number <= _MOST_POSITIONS]
    if (
        len(ordinals) == len(numbers) == 1
        and abs(ordinals[0]) == 1
        and not re.search(r"and|กับ|และ|ที่|[,&+]|\d[a-z]", text)
    ):
        return tuple(ordinals[0] * place for place in range(1, numbers[0] + 1))  # "The first two", สองอันแรก.
    return () if _ALL.search(text) and not ordinals else tuple(dict.fromkeys(ordinals + numbers))


def means_all(words: str) -> bool:
    return bool(_ALL.search(fold(words))) and not positions_in(words)
