import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from language.lexicon.concepts import glossary
from language.lexicon.cutting import A_NAME, NOTHING, cut
from language.lexicon.joining import join_parted
from language.lexicon.numbers import join_numbers
from language.lexicon.phrases import LATIN_WORD, THAI_RUN, Meaning, one_letter_short, phrases, sound_of
from language.lexicon.sizes import mark_sizes
from language.lexicon.tokens import Token
from language.words import fold, is_thai, stop_words

PIECE = re.compile(
    r"(?P<link>https?://\S+|[\w.+-]{1,64}@[\w-]+\.[\w.-]+)"
    r"|(?P<code>\b(?:[A-Z]{1,5}\d{3,}[A-Z\d]*(?:-[A-Z\d]+)*|[A-Za-z]{1,8}\d+(?:-[A-Za-z\d]+)+))"
    rf"|(?P<thai>{THAI_RUN})|(?P<number>\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?|\d+(?:\.\d+)?)|(?P<word>{LATIN_WORD}|[฿$])"
    r"|(?P<stop>[.!;\n…]+)|(?P<question>\?+)|(?P<comma>,)|(?P<pause>[:()\[\]—–•|]|\s-\s)|(?P<and>[&/])|(?P<plus>\+)"
)
MARKS = {"question": {"stop", "question"}, "comma": {"comma", "pause"}, "plus": {"and", "plus"}}
LONGEST_PHRASE = 6
MISPLACED_TONE = re.compile("ำ([่-๋])")
LAUGHTER = re.compile("5{3,}")


def scan(text: str, *, typos: bool = True, names: Sequence[str] = (), in_mind: Collection[str] = ()) -> list[Token]:
    """`names` are people and pets already known, so that a cat called Mochi is not taken for a sweet."""
    pieces = list(_pieces(text, typos, [fold(name) for name in names if name]))
    return mark_sizes(join_parted(join_numbers(list(_phrases(pieces, text, typos))), in_mind))


def _token(text: str, start: int, end: int, word: str, meaning: Meaning) -> Token:
    facet = glossary().facets.get(meaning.concept, "")
    looks = {"spaced": text[start - 1 : start].isspace(), "capitalised": text[start].isupper()}
    return Token(start, end, word, meaning.cues, meaning.concept, facet, None, "", **looks)


def _pieces(text: str, typos: bool, names: list[str]) -> Iterator[Token]:
    for match in PIECE.finditer(text):
        kind, start, word = match.lastgroup or "", match.start(), fold(match[0]).replace("'", "")
        if kind == "thai":
            # Padding keeps the offsets true when folding has joined two marks into one.
            run = MISPLACED_TONE.sub(r"\1ำ", word).ljust(len(match[0]), word[-1])[: len(match[0])]
            for left, right, meaning in cut(run, typos=typos, names=names):
                yield _token(text, start + left, start + right, run[left:right], meaning)
        elif kind == "word":
            meaning = A_NAME if word in names or word.removesuffix("s") in names else phrases().exact.get(word, NOTHING)
            yield _token(text, *match.span(), word, meaning)
        elif kind == "number" and LAUGHTER.fullmatch(word) and _is_laughter(text, match):
            yield _token(text, *match.span(), word, Meaning(frozenset({"particle", "filler"})))
        elif kind == "number":
            yield replace(_token(text, *match.span(), word, NOTHING), number=Decimal(word.replace(",", "")))
        else:
            yield _token(text, *match.span(), word, Meaning(frozenset(MARKS.get(kind, {kind}))))


def _is_laughter(text: str, match: re.Match[str]) -> bool:
    """555 is "hahaha" in Thai, unless baht follow."""
    following = text[match.end() :].lstrip()
    is_price = any(phrases().exact.get(following[:length], NOTHING).cues & {"currency"} for length in (3, 4))
    return is_thai(text[: match.start()].rstrip()[-1:] or "ก") and not is_price


def _phrases(pieces: list[Token], text: str, typos: bool) -> Iterator[Token]:
    place = 0
    while place < len(pieces):
        first, length = pieces[place], 1
        if first.word in phrases().first_words and not first.has("known-name"):
            for size in range(min(LONGEST_PHRASE, len(pieces) - place), 1, -1):
                key = " ".join(piece.word for piece in pieces[place : place + size])
                if meaning := phrases().exact.get(key):
                    first, length = _token(text, first.start, pieces[place + size - 1].end, key, meaning), size
                    break
        if first.is_plain and (meaning := _mended(first.word, typos)):
            first = _token(text, first.start, first.end, first.word, meaning)
        yield first
        place += length


def _mended(word: str, typos: bool) -> Meaning | None:
    if word in stop_words():
        return Meaning(frozenset({"filler"}))
    if not typos or is_thai(word) or not 5 <= len(word) <= 20:
        return None
    known, sound = phrases(), sound_of(word)
    swapped = (sound[:n] + sound[n + 1] + sound[n] + sound[n + 2 :] for n in range(1, len(sound) - 1))
    vowels = (
        sound[:n] + vowel + sound[n + 1 :] for n in range(1, len(sound)) if sound[n] in "aeiou" for vowel in "aeiou"
    )
    near = [*swapped, *one_letter_short(sound)] if len(sound) > 7 else []
    near += vowels if len(sound) > 7 else []
    doubled = (word[:n] + word[n] + word[n:] for n in range(1, len(word)))
    candidates = [
        *(meaning for other in doubled if (meaning := known.exact.get(other)) and meaning.concept),
        known.by_sound.get(sound),
        known.misspelt.get(sound),
        *map(known.by_sound.get, near),
    ]
    return next(filter(None, candidates), None)
