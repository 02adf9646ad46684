"""Matches a word in Latin letters with its spelling in Thai, "Bluetooth" with "บลูทูธ", by their consonants."""

import re

from language import words

SHORTEST, LONGEST = 3, 8
THAI_CONSONANTS = {
    "k": "กขฃคฅฆ",
    "j": "จฉชฌ",
    "s": "ซศษส",
    "t": "ฎฏฐฑฒดตถทธ",
    "n": "งณน",
    "p": "บปผพภ",
    "f": "ฝฟ",
    "m": "มำ",
    "r": "รฤ",
    "l": "ลฬ",
}
THAI_SOUNDS = {letter: sound for sound, letters in THAI_CONSONANTS.items() for letter in letters}
# Applied in order. Thai writes an r that English drops with a silent mark, or not at all, so both lose it.
LATIN_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        ("r+(?![aeiouyr])|gh", ""),
        ("ph", "f"),
        ("ch(?=r)", "k"),
        ("t?[cs]h|[ts]i(?=on)|d?g(?=[eiy])", "j"),
        ("c(?=[eiy])|z", "s"),
        ("ng", "n"),
        ("x", "ks"),
        ("[cgq]", "k"),
        ("d", "t"),
        ("b", "p"),
        ("[aeiouyhwv]", ""),
    ]
]
REPEATS = re.compile(r"(.)\1+")


def of_latin_words(text: str) -> list[str]:
    joined = " ".join(set(re.findall("[a-z]{4,}", words.fold(text))) - words.stop_words())
    for spelling, sound in LATIN_SOUNDS:
        joined = spelling.sub(sound, joined)
    found = REPEATS.sub(r"\1", joined).split()
    return list({stem[:LONGEST] for each in found if len(stem := each.removesuffix("s")) >= SHORTEST})


def of_thai_word(word: str) -> str:
    consonants = "".join(THAI_SOUNDS.get(letter, "") for letter in word.replace("ร์", ""))
    return REPEATS.sub(r"\1", consonants).removesuffix("s")[:LONGEST]


def of_thai_runs(text: str) -> list[str]:
    """Of each few Thai words in a row, since a dictionary cuts a foreign name into pieces."""
    text = text.replace("ร์", "")
    pieces = ["".join(THAI_SOUNDS.get(letter, "") for letter in text[start:end]) for start, end in words.segment(text)]
    runs = ("".join(pieces[start : start + length]) for start in range(len(pieces)) for length in range(1, 6))
    return list({stem for run in runs if SHORTEST <= len(stem := REPEATS.sub(r"\1", run).removesuffix("s")) <= LONGEST})
