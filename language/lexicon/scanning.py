"""From a text to its tokens: pieces first, then phrases, numbers, parted phrases and sizes."""

import re
from collections.abc import Iterator
from decimal import Decimal

from infrastructure.turn_cache import once_a_turn
from language.lexicon.concepts import glossary
from language.lexicon.joining import join_parted
from language.lexicon.numbers import join_numbers
from language.lexicon.phrases import LATIN_WORD, THAI_RUN, Meaning, phrases
from language.lexicon.sizes import mark_sizes
from language.lexicon.thai_cutting import NOTHING, cut
from language.lexicon.tokens import Token
from language.lexicon.typos import corrected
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
A_FILLER = Meaning(frozenset({"filler"}))


def scan(text: str, *, typos: bool = True) -> list[Token]:
    return _tokens(text, typos).copy() if text else []


@once_a_turn
def _tokens(text: str, typos: bool) -> list[Token]:
    pieces = list(_pieces(text, typos))
    return mark_sizes(join_parted(join_numbers(list(_phrases(pieces, text, typos)))))


def _token(text: str, start: int, end: int, word: str, meaning: Meaning, number: Decimal | None = None) -> Token:
    facet = glossary().facets.get(meaning.concept, "")
    spaced = text[start - 1 : start].isspace()
    return Token(start, end, word, meaning.cues, meaning.concept, facet, number, spaced=spaced)


def _pieces(text: str, typos: bool) -> Iterator[Token]:
    for match in PIECE.finditer(text):
        kind, (start, end), word = match.lastgroup or "", match.span(), _folded(match[0])
        if kind == "thai":
            # Padding keeps the offsets true when folding has joined two marks into one.
            run = MISPLACED_TONE.sub(r"\1ำ", word).ljust(end - start, word[-1])[: end - start]
            for left, right, meaning in cut(run, typos=typos):
                yield _token(text, start + left, start + right, run[left:right], meaning)
        elif kind == "word":
            yield _token(text, start, end, word, phrases().exact.get(word, NOTHING))
        elif kind == "code" and (additive := phrases().exact.get(f"{word[0]} {word[1:]}")):
            yield _token(text, start, end, word, additive)  # E120 looks like an order number, but is carmine.
        elif kind != "number":
            yield _token(text, start, end, word, Meaning(frozenset(MARKS.get(kind, {kind}))))
        else:
            yield _token(text, start, end, word, NOTHING, Decimal(word.replace(",", "")))


def _folded(piece: str) -> str:
    return (piece.lower() if piece.isascii() else fold(piece)).replace("'", "")


def _phrases(pieces: list[Token], text: str, typos: bool) -> Iterator[Token]:
    place = 0
    while place < len(pieces):
        token, length = _longest_phrase(text, pieces, place)
        if token.is_plain and (meaning := _second_reading(token.word, typos)):
            token = _token(text, token.start, token.end, token.word, meaning)
        yield token
        place += length


def _longest_phrase(text: str, pieces: list[Token], place: int) -> tuple[Token, int]:
    """The phrase that starts here, and how many pieces it takes."""
    first, known = pieces[place], phrases()
    if first.word in known.first_words:
        words = [piece.word for piece in pieces[place : place + LONGEST_PHRASE]]
        for length in range(len(words), 1, -1):
            key = " ".join(words[:length])
            if meaning := known.exact.get(key):
                return _token(text, first.start, pieces[place + length - 1].end, key, meaning), length
    return first, 1


def _second_reading(word: str, typos: bool) -> Meaning | None:
    if word in stop_words():
        return A_FILLER
    return corrected(word) if typos and not is_thai(word) else None
