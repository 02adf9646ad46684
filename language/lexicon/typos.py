"""Corrects one typo in a word of Latin letters. Thai is corrected while it is cut into words."""

from collections.abc import Iterator

from language.lexicon.phrases import Meaning, one_letter_short, phrases, sound_of

SHORTEST, LONGEST = 5, 20
# In a shorter word, a wrong or a stray letter too often makes another real word.
SHORTEST_WITH_WRONG_LETTER = 8
VOWELS = "aeiou"


def corrected(word: str) -> Meaning | None:
    return next(filter(None, _readings(word)), None) if SHORTEST <= len(word) <= LONGEST else None


def _readings(word: str) -> Iterator[Meaning | None]:
    """The likeliest first."""
    known, sound = phrases(), sound_of(word)
    for spelling in _one_letter_doubled(word):
        if (meaning := known.exact.get(spelling)) and meaning.concept:
            yield meaning
    yield known.by_sound.get(sound)
    yield known.misspelt.get(sound)
    if len(sound) >= SHORTEST_WITH_WRONG_LETTER:
        for typo in (_two_letters_swapped, one_letter_short, _one_vowel_changed):
            yield from map(known.by_sound.get, typo(sound))


def _one_letter_doubled(word: str) -> Iterator[str]:
    return (word[:n] + word[n] + word[n:] for n in range(1, len(word)))


def _two_letters_swapped(word: str) -> Iterator[str]:
    return (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(1, len(word) - 1))


def _one_vowel_changed(word: str) -> Iterator[str]:
    return (word[:n] + vowel + word[n + 1 :] for n in range(1, len(word)) if word[n] in VOWELS for vowel in VOWELS)
