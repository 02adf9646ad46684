"""Makes one token of the words of a number: "two hundred", "1.5k", พันสอง."""

from dataclasses import replace

from language.lexicon.tokens import Token
from language.numbers import numbers_in


def join_numbers(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    place = 0
    while place < len(tokens):
        token = tokens[place]
        end = _end_of_number(tokens, place) if token.number is not None or _is_numeral(token) else place + 1
        joined.append(_as_number(tokens[place:end]) if end > place + 1 or _is_numeral(token) else token)
        place = end
    return joined


def _is_numeral(token: Token) -> bool:
    """A word that is a number by itself, unlike the "k" of "1.5k"."""
    return token.has("digit", "times") and not token.has("suffix")


def _as_number(run: list[Token]) -> Token:
    word = "".join(token.word for token in run)
    cues = run[0].cues if len(run) == 1 else frozenset()
    number = next(iter(numbers_in(" ".join(token.word for token in run))), None)
    return replace(run[0], end=run[-1].end, word=word, cues=cues, number=number)


def _end_of_number(tokens: list[Token], start: int) -> int:
    end = start + 1
    while end < len(tokens):
        last, token = tokens[end - 1], tokens[end]
        multiplies = token.has("times") and not (token.spaced and token.has("suffix"))
        adds = token.has("digit") and last.has("times") and not (token.spaced and token.is_thai)
        if not multiplies and not adds:
            break
        end += 1
    return end
