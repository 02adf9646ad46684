"""Cuts a run of Thai so that the phrases we know come out whole, even when they are misspelt."""

from collections.abc import Iterator, Sequence

from language.lexicon.concepts import glossary
from language.lexicon.phrases import SHORTEST_SOUND, Meaning, phrases, sound_of

# The cheapest cut wins. Two known phrases cost less than one dictionary word, so ไม่ชอบ gives up its "not",
# while ลูกค้า (customer) keeps its ลูก (child).
NAME, KNOWN, WORD, SOUNDALIKE, MISSPELT, STRAY = 0.3, 0.45, 1.0, 1.2, 1.5, 1.6
NUMERAL = 0.24
LONGEST, DRAWN_OUT = 24, 8
NEVER_FIRST = frozenset("ะัาำิีึืฺุู็่้๊๋์ํ๎ๅ")
NEVER_LAST = frozenset("เแโใไั")
NOTHING = Meaning()
A_NAME = Meaning(frozenset({"known-name"}))

Piece = tuple[int, int, Meaning]


def cut(run: str, *, typos: bool, names: Sequence[str]) -> list[Piece]:
    best: list[tuple[float, int, Meaning | None]] = [(0, 0, None), *[(float("inf"), 0, None)] * len(run)]
    for start in range(len(run)):
        if best[start][0] == float("inf"):
            continue
        for end, cost, meaning in _words_at(run, start, typos, names):
            if _is_edge(run, end) and best[start][0] + cost <= best[end][0]:
                best[end] = (best[start][0] + cost, start, meaning)
    pieces: list[Piece] = []
    end, last_was_stray = len(run), False
    while end:
        _, start, meaning = best[end]
        if meaning is None and last_was_stray:
            pieces[-1] = (start, pieces[-1][1], NOTHING)
        else:
            pieces += _opened(run, start, end) if meaning is NOTHING else [(start, end, meaning or NOTHING)]
        end, last_was_stray = start, meaning is None
    return pieces[::-1]


def _is_edge(run: str, place: int) -> bool:
    return place == len(run) or (run[place] not in NEVER_FIRST and run[place - 1] not in NEVER_LAST)


def _words_at(run: str, start: int, typos: bool, names: Sequence[str]) -> Iterator[tuple[int, float, Meaning | None]]:
    from language.thai import dictionary

    known = phrases()
    yield next(end for end in range(start + 1, len(run) + 1) if _is_edge(run, end)), STRAY, None
    for word in dictionary().prefixes(run, start):
        if len(word) > 1:
            yield start + len(word), WORD, NOTHING
    end = start + 1
    while end <= len(run) and run[start:end] in known.thai_starts:
        if (meaning := known.exact.get(run[start:end])) and (end - start > 1 or len(run) == 1):
            yield end, NUMERAL if meaning.cues & {"digit", "times"} else KNOWN, meaning
            for extra in range(1, DRAWN_OUT):  # มากกก
                if run[end : end + extra] != run[end - 1] * extra:
                    break
                yield end + extra, KNOWN + WORD, meaning
        end += 1
    if sound_of(run[start : start + 7])[:3] in known.sound_starts:
        for end in range(start + SHORTEST_SOUND, min(start + LONGEST, len(run)) + 1):
            sound = sound_of(run[start:end])
            if sound in known.by_sound:
                # The dictionary has its own spellings of long loan words.
                is_long = end - start > SHORTEST_SOUND + 1 and known.by_sound[sound].concept
                yield end, WORD - 0.05 if is_long else SOUNDALIKE, known.by_sound[sound]
            elif typos and sound in known.misspelt:
                yield end, MISSPELT, known.misspelt[sound]
    yield from ((start + len(name), NAME, A_NAME) for name in names if run.startswith(name, start))


def _opened(run: str, start: int, end: int) -> list[Piece]:
    """A dictionary word, last piece first. กุ้งแห้ง (dried shrimp) has to show its shrimp."""
    from language.thai import dictionary

    def thing(text: str, *facets: str) -> Meaning | None:
        meaning = phrases().exact.get(text)
        return meaning if meaning and glossary().facets.get(meaning.concept) in facets else None

    for middle in range(end - 2, start + 1, -1):
        head, tail = run[start:middle], run[middle:end]
        if (meaning := thing(head, "substance", "kind", "colour", "animal")) and tail in dictionary():
            return [(middle, end, thing(tail, "substance") or NOTHING), (start, middle, meaning)]
        if len(tail) > 2 and (meaning := thing(tail, "substance")) and head in dictionary():
            return [(middle, end, meaning), (start, middle, NOTHING)]
    return [(start, end, NOTHING)]
