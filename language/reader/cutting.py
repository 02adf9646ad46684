"""Cuts a message into the words that get labels, the tokens that the network reads, and passages that fit it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from sentencepiece import SentencePieceProcessor

from language.words import is_thai, segment

PASSAGE_TOKENS = 94
_LONGEST_WORD = 32
# In no token, so it joins with nothing.
_LEAD_IN = "\ue000"
# แ and ำ typed with two keys, and the official spelling of "size", which the dictionary lacks.
_RESPELT = {"เเ": "แ", "ํา": "ำ", "ไซซ์": "ไซส์"}
# มากกกก and "soooo", and a mark typed twice.
_MISTYPED = re.compile(
    r"(?P<thai>[ก-ๆ])(?P=thai){2,}|(?P<mark>[ัิ-ฺ็-๎])(?P=mark)+|(?P<other>[^\dx])(?P=other){2,}|" + "|".join(_RESPELT)
)
_SENTENCE_END = re.compile(r"[.!?]\s|\n")


@dataclass(frozen=True, slots=True)
class Word:
    # Where it stands in the message as typed.
    start: int
    end: int
    # Which of its passage's tokens it is made of.
    first_token: int
    end_token: int


@dataclass(frozen=True)
class Passage:
    tokens: list[int]
    words: list[Word]


def passages(text: str, tokenizer: SentencePieceProcessor) -> list[Passage]:
    """At least one, though it has no words if the text has none."""
    tokens, words = _tokens_and_words(text, tokenizer)
    found = []
    first = 0
    while first < len(words):
        end = _end_of_passage(text, words, first)
        offset = words[first - 1].end_token if first else 0
        shifted = [Word(w.start, w.end, w.first_token - offset, w.end_token - offset) for w in words[first:end]]
        found.append(Passage(tokens[offset : words[end - 1].end_token], shifted))
        first = end
    return found or [Passage([], [])]


def _end_of_passage(text: str, words: list[Word], first: int) -> int:
    """The last sentence end that leaves the passage a third full, or else the last space, or else the last word."""
    limit = (words[first - 1].end_token if first else 0) + PASSAGE_TOKENS
    end = max(first + 1, bisect_right(words, limit, key=lambda word: word.end_token))
    if end == len(words):
        return end

    def pause_before(place: int) -> tuple[bool, bool, int]:
        around = text[words[place - 1].end - 1 : words[place].start]
        return bool(_SENTENCE_END.search(around)), len(around) > 1, place

    return max(range(first + 1 + (end - first) // 3, end + 1), key=pause_before)


def _tokens_and_words(text: str, tokenizer: SentencePieceProcessor) -> tuple[list[int], list[Word]]:
    plain, origins = normalised(text)
    tokens: list[int] = []
    words: list[Word] = []
    for start, end in _words_and_marks(plain):
        is_spaced = start == 0 or plain[start - 1] == " "
        for first, last, part in _parts(plain[start:end], tokenizer, is_spaced=is_spaced):
            words.append(Word(origins[start + first], origins[start + last], len(tokens), len(tokens) + len(part)))
            tokens += part
    return tokens, words


def _words_and_marks(plain: str) -> Iterator[tuple[int, int]]:
    done = 0
    for start, end in [*segment(plain), (len(plain), len(plain))]:
        yield from ((place, place + 1) for place in range(done, start) if plain[place] != " ")
        # The person in "my son's" is "my son".
        cuts = [start, end - 2, end] if plain.endswith("'s", start, end) else [*range(start, end, _LONGEST_WORD), end]
        yield from pairwise(cuts)
        done = end


def _parts(word: str, tokenizer: SentencePieceProcessor, *, is_spaced: bool) -> list[tuple[int, int, list[int]]]:
    """The word's tokens, in two parts if it is a compound such as กินเจ, of which a span may take one.

    Each word is tokenized alone, or หากระติก would be read as หาก-ระ-ติก.
    """
    # The tokenizer marks the start of any text as following a space, so a word that does not is given a lead-in.
    lead = "" if is_spaced else _LEAD_IN
    encoded = tokenizer.encode(lead + word, out_type="offset_mapping")
    kept = [
        (token, start - len(lead))
        for token, (start, end) in zip(encoded["ids"], encoded["offsets"], strict=True)
        if end > len(lead) or is_spaced
    ]
    tokens = [token for token, _ in kept][:_LONGEST_WORD] or [tokenizer.unk_id()]
    for count, (_, cut) in enumerate(kept[1 : len(tokens)], 1):
        if cut and is_thai(word) and _are_words(word[:cut], word[cut:]):
            return [(0, cut, tokens[:count]), (cut, len(word), tokens[count:])]
    return [(0, len(word), tokens)]


def _are_words(head: str, tail: str) -> bool:
    from language import thai

    known = thai.dictionary()
    # What the dictionary does not know may be the end of a loanword, run into the next word: กลูเต-นคะ.
    return len(tail) > 1 and tail in known and ((len(head) > 1 and head in known) or head + tail not in known)


def normalised(text: str) -> tuple[str, list[int]]:
    """One spelling for the network, and where each of its characters, and its end, came from in `text`."""
    letters = [(letter, place) for place, character in enumerate(text) for letter in _plain(character)]
    folded = "".join(letter for letter, _ in letters)
    origins = [*(place for _, place in letters), len(text)]
    parts: list[str] = []
    kept: list[int] = []
    done = 0
    for slip in _MISTYPED.finditer(folded):
        meant = slip["thai"] or slip["mark"] or (slip["other"] or "") * 2 or _RESPELT[slip[0]]
        parts += [folded[done : slip.start()], meant]
        kept += origins[done : slip.start() + len(meant)]
        done = slip.end()
    return "".join(parts) + folded[done:], kept + origins[done:]


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    """At most one character, so that no text grows."""
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category == "Nd":
        return str(unicodedata.digit(character))
    if is_thai(character):
        return character
    if category[0] in "CM":
        return ""
    return "'" if character == "’" else unicodedata.normalize("NFKD", character)[0].lower()[0]
