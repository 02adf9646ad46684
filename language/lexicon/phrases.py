"""Every phrase of every language file, under the spellings by which it is looked up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from rapidfuzz import fuzz, process

from language.lexicon.concepts import DATA, glossary, languages, read_data
from language.words import fold, is_thai

if TYPE_CHECKING:
    from language.thai import SortedDictionary

THAI_RUN = "[\u0e01-\u0e2e\u0e30-\u0e3a\u0e40-\u0e45\u0e47-\u0e4e]+"
LATIN_WORD = r"[^\W\d_\u0e00-\u0e7f]+(?:['\u2019][^\W\d_\u0e00-\u0e7f]+)*"
ATOM = re.compile(rf"{THAI_RUN}|{LATIN_WORD}|\d+|[฿$]")
# Loan words are spelled by ear: tone marks, vowel length and letters that sound alike all vary.
SOUNDS = str.maketrans("คซศษีูทรพ", "กสสสิุตลป", "่้๊๋็์")
DOUBLED = re.compile(r"(.)(?=\1)")
SHORTEST_SOUND = 5
SOUND_START = 3
LEAST_LIKENESS = 80
INFLECTED_CUES = ("facet", "unit", "counter", "period")
# Misspellings are only corrected for things that people ask for or avoid.
MENDED_FACETS = {"kind", "substance", "feature", "diet", "pattern", "need"}


@dataclass(frozen=True)
class Meaning:
    cues: frozenset[str] = frozenset()
    concept: str = ""


def key_of(text: str) -> str:
    return " ".join(ATOM.findall(fold(text))).replace("'", "")


def sound_of(key: str) -> str:
    return DOUBLED.sub("", key.replace("ทร", "ซ").translate(SOUNDS))


def one_letter_short(word: str) -> Iterator[str]:
    return (word[:place] + word[place + 1 :] for place in range(1, len(word) - 1))


def _inflections(key: str) -> list[str]:
    if is_thai(key[-1]) or len(key) < 3 or not key[-1].isalpha():
        return []
    if key.endswith(("s", "x", "ch", "sh")):
        return [f"{key}es"]
    irregular = {"y": f"{key[:-1]}ies", "o": f"{key}es", "f": f"{key[:-1]}ves"}.get(key[-1])
    return [f"{key}s", irregular] if irregular else [f"{key}s"]


class Phrases:
    def __init__(self) -> None:
        self.exact: dict[str, Meaning] = {}
        self.by_sound: dict[str, Meaning] = {}
        self.misspelt: dict[str, Meaning] = {}
        for language in languages():
            self._read(language)
        for key, meaning in list(self.exact.items()):
            self._add_other_spellings(key, meaning)
        self.kind_sounds = {
            sound_of(key): meaning.concept
            for key, meaning in self.exact.items()
            if is_thai(key) and glossary().facets.get(meaning.concept) == "kind"
        }
        self.first_words = {key.partition(" ")[0] for key in self.exact if " " in key}
        self.thai_starts = {key[:end] for key in self.exact if is_thai(key) for end in range(1, len(key) + 1)}
        self.sound_starts = {key[:SOUND_START] for key in (*self.by_sound, *self.misspelt)}

    def _read(self, language: str) -> None:
        for concept, spellings in glossary().spellings[language].items():
            for key in map(key_of, spellings):
                self.exact[key] = replace(self.exact.get(key, Meaning()), concept=concept)
        cues = {f"facet:{facet}": ",".join(names) for facet, names in glossary().facet_names[language].items()}
        for cue, phrases in (cues | read_data(DATA / language / "cues.yaml")).items():
            for key in filter(None, map(key_of, phrases.split(","))):
                known = self.exact.get(key, Meaning())
                self.exact[key] = replace(known, cues=known.cues | {cue, cue.partition(":")[0]})

    def _add_other_spellings(self, key: str, meaning: Meaning) -> None:
        inflects = meaning.concept or not meaning.cues.isdisjoint(INFLECTED_CUES)
        is_mended = glossary().facets.get(meaning.concept) in MENDED_FACETS and len(sound_of(key)) > SHORTEST_SOUND
        for form in [key, *_inflections(key)] if inflects else [key]:
            self.exact.setdefault(form, meaning)
            if meaning.concept and len(form) > 6:
                self.exact.setdefault(form.replace(" ", ""), meaning)
            if meaning.concept or is_thai(form):
                self._add_sound(form, meaning, is_mended=is_mended)

    def _add_sound(self, form: str, meaning: Meaning, *, is_mended: bool) -> None:
        if " " in form or len(form) < SHORTEST_SOUND or len(sound := sound_of(form)) <= SOUND_START:
            return
        self.by_sound.setdefault(sound, meaning)
        if is_mended:
            for short in one_letter_short(sound):
                self.misspelt.setdefault(short, meaning)


def nearest_kind(text: str) -> str:
    """The kind of product that a badly spelled word is most like, if it is like any."""
    sound = sound_of(key_of(text))
    if len(sound) <= SOUND_START or not is_thai(sound):
        return ""
    kinds = phrases().kind_sounds
    nearest = process.extractOne(sound, kinds.keys(), scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS)
    return kinds[nearest[0]] if nearest else ""


@cache
def phrases() -> Phrases:
    return Phrases()


@cache
def thai_dictionary() -> "SortedDictionary":
    """Imported on first use, so that commands start quickly."""
    from language.thai import dictionary

    return dictionary()
