"""Numbers in words: "two hundred", "1.5k", and พันสอง, which is 1,200 because a last bare digit is the next place."""

from dataclasses import replace
from decimal import Decimal

from language.lexicon.tokens import Token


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
    return replace(run[0], end=run[-1].end, word=word, cues=cues, number=_value(run))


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


def _value(run: list[Token]) -> Decimal:
    total, pending, place = Decimal(0), None, Decimal(1)
    for token in run:
        if token.has("times"):
            place = Decimal(token.value_of("times"))
            total, pending = total + (pending or 1) * place, None
        else:
            pending = token.number if token.number is not None else Decimal(token.value_of("digit"))
    if pending is not None and place >= 100 and run[-1].is_thai:
        # พันนึง is "one thousand", not 1,100.
        return total if pending == 1 else total + pending * place / 10
    return total + (pending or 0)
