"""Finds the words in a text. Thai is written without spaces, so it is cut with a dictionary."""

import re
import threading
import unicodedata
from functools import cache
from pathlib import Path

import Stemmer

from infrastructure.word_cache import word_cache

DATA = Path(__file__).parent / "data"

_THAI_LETTER = "[\u0e01-\u0e2e\u0e30-\u0e3a\u0e40-\u0e45\u0e47-\u0e4e]"
_LETTERS = r"[^\W\d_\u0e00-\u0e7f](?:[^\W\d_\u0e00-\u0e7f]|[\u0300-\u036f])*"
_WORD = re.compile(rf"(?P<thai>{_THAI_LETTER}+)|\d+(?:[.,]\d+)*|{_LETTERS}(?:['\u2019]{_LETTERS})*")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_FOLDING = {
    **str.maketrans("๐๑๒๓๔๕๖๗๘๙\u2019", "0123456789'"),
    **dict.fromkeys([*range(0x300, 0x370), 0x200B]),  # Latin accents, and the zero-width space
}
_LONGEST_TERM = 40

_stemmer = Stemmer.Stemmer("english", 0)
_stemmer_lock = threading.Lock()  # A stemmer keeps state between calls.


def segment(text: str) -> list[tuple[int, int]]:
    """The start and end of each word in `text`. A change of script ends a word, as does a digit after a letter."""
    spans = []
    for match in _WORD.finditer(text):
        if match["thai"]:
            from language import thai

            start = match.start()
            for word in thai.cut(match["thai"]):
                spans.append((start, start + len(word)))
                start += len(word)
        else:
            spans.append(match.span())
    return spans


def is_thai(word: str) -> bool:
    return "\u0e01" <= word[:1] <= "\u0e4e"


def fold(text: str) -> str:
    """One spelling for what looks the same: lower case, no accents, Arabic digits. The length may change."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_FOLDING)
    # NFKD takes ำ apart, and people type แ as two เ.
    return plain.replace("\u0e4d\u0e32", "\u0e33").replace("\u0e40\u0e40", "\u0e41")


@word_cache(8192)
def stem(word: str) -> str:
    """The folded word without its English ending: "Dresses" and "dress" share a stem. Thai has no endings."""
    with _stemmer_lock:
        return str(_stemmer.stemWord(fold(word)))


def content_words(text: str, *, with_parts: bool = True) -> list[str]:
    """The folded words of `text` that are not stop words. A Thai compound is followed by its parts."""
    folded = _THOUSANDS_COMMA.sub("", fold(text))
    ignored = stop_words()
    words = []
    for start, end in segment(folded):
        word = folded[start:end][:_LONGEST_TERM]
        if word in ignored:
            continue
        words.append(word)
        if with_parts and is_thai(word):
            from language import thai

            words.extend(part for part in thai.parts(word) if part not in ignored)
    return words


def terms(text: str, *, with_parts: bool = True) -> list[str]:
    """What a search index holds for `text`, in order and with repeats. No term contains a space."""
    words = content_words(text, with_parts=with_parts)
    with _stemmer_lock:
        return list(_stemmer.stemWords(words))


@cache
def stop_words() -> frozenset[str]:
    files = DATA.glob("*/stopwords.txt")
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    return frozenset(word for line in lines if not line.startswith("#") for word in fold(line).split())
