"""Cuts a run of Thai so that the phrases we know come out whole, even when they are misspelt."""

from collections.abc import Iterator
from math import inf

from infrastructure.word_cache import word_cache
from language.lexicon.concepts import glossary
from language.lexicon.phrases import SHORTEST_SOUND, SOUND_START, Meaning, phrases, sound_of, thai_dictionary

# The cheapest cut wins. Two known phrases cost less than one dictionary word, so ไม่ชอบ gives up its "not",
# while ลูกค้า (customer) keeps its ลูก (child).
KNOWN, WORD, SOUNDALIKE, MISSPELT, STRAY = 0.45, 1.0, 1.2, 1.5, 1.6
NUMERAL = 0.24
# Just under a dictionary word, since the dictionary has its own spellings of long loan words.
LOAN_WORD = WORD - 0.05
LONGEST, DRAWN_OUT = 24, 8
NEVER_FIRST = frozenset("ะัาำิีึืฺุู็่้๊๋์ํ๎ๅ")
NEVER_LAST = frozenset("เแโใไั")
NOTHING = Meaning()

Piece = tuple[int, int, Meaning]
# Where a word would end, what it costs, and what it means. A stray syllable has no meaning at all.
Candidate = tuple[int, float, Meaning | None]


# A catalogue repeats its phrases, and cutting them is most of the work of an import.
@word_cache(2048)
def cut(run: str, *, typos: bool) -> tuple[Piece, ...]:
    last_words = _cheapest_last_words(run, typos)
    pieces: list[Piece] = []
    end, last_was_stray = len(run), False
    while end:
        start, meaning = last_words[end]
        if meaning is None and last_was_stray:
            pieces[-1] = (start, pieces[-1][1], NOTHING)
        elif meaning is NOTHING:
            pieces += _opened(run, start, end)
        else:
            pieces.append((start, end, meaning or NOTHING))
        end, last_was_stray = start, meaning is None
    return tuple(reversed(pieces))


def _cheapest_last_words(run: str, typos: bool) -> dict[int, tuple[int, Meaning | None]]:
    """For each place where a word can end, the start and meaning of the last word in the cheapest cut up to it."""
    is_edge = [run[place] not in NEVER_FIRST and run[place - 1] not in NEVER_LAST for place in range(len(run))] + [True]
    costs = [0.0] + [inf] * len(run)
    last_words: dict[int, tuple[int, Meaning | None]] = {}
    for start in range(len(run)):
        if costs[start] == inf:
            continue
        stray: Candidate = (is_edge.index(True, start + 1), STRAY, None)
        for end, cost, meaning in (stray, *_words_at(run, start, typos)):
            if is_edge[end] and costs[start] + cost <= costs[end]:
                costs[end], last_words[end] = costs[start] + cost, (start, meaning)
    return last_words


def _words_at(run: str, start: int, typos: bool) -> Iterator[Candidate]:
    """Of two that cost the same, the later wins."""
    for word in thai_dictionary().prefixes(run, start):
        if len(word) > 1:
            yield start + len(word), WORD, NOTHING
    yield from _known_phrases(run, start)
    yield from _soundalikes(run, start, typos)


def _known_phrases(run: str, start: int) -> Iterator[Candidate]:
    known = phrases()
    for end in range(start + 1, len(run) + 1):
        text = run[start:end]
        if text not in known.thai_starts:
            return
        if (meaning := known.exact.get(text)) and (len(text) > 1 or len(run) == 1):
            yield end, KNOWN if meaning.cues.isdisjoint(("digit", "times")) else NUMERAL, meaning
            for extra in range(1, DRAWN_OUT):  # มากกก
                if not run.startswith(text[-1] * extra, end):
                    break
                yield end + extra, KNOWN + WORD, meaning


def _soundalikes(run: str, start: int, typos: bool) -> Iterator[Candidate]:
    known = phrases()
    if sound_of(run[start : start + 7])[:SOUND_START] not in known.sound_starts:
        return
    for end in range(start + SHORTEST_SOUND, min(start + LONGEST, len(run)) + 1):
        sound = sound_of(run[start:end])
        if meaning := known.by_sound.get(sound):
            is_loan_word = end - start > SHORTEST_SOUND + 1 and meaning.concept
            yield end, LOAN_WORD if is_loan_word else SOUNDALIKE, meaning
        elif typos and (meaning := known.misspelt.get(sound)):
            yield end, MISSPELT, meaning


def _opened(run: str, start: int, end: int) -> list[Piece]:
    """A dictionary word, last piece first. กุ้งแห้ง (dried shrimp) has to show its shrimp."""
    for middle in range(end - 2, start + 1, -1):
        head, tail = run[start:middle], run[middle:end]
        if (meaning := _thing(head, "substance", "kind", "colour", "animal")) and tail in thai_dictionary():
            return [(middle, end, _thing(tail, "substance") or NOTHING), (start, middle, meaning)]
        if len(tail) > 2 and (meaning := _thing(tail, "substance")) and head in thai_dictionary():
            return [(middle, end, meaning), (start, middle, NOTHING)]
    return [(start, end, NOTHING)]


def _thing(text: str, *facets: str) -> Meaning | None:
    meaning = phrases().exact.get(text)
    return meaning if meaning and glossary().facets.get(meaning.concept) in facets else None
