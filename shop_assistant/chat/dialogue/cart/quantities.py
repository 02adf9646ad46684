"""Telling how many she wants from the other numbers in a message."""

from collections.abc import Sequence

from language.lexicon import Token
from language.lexicon.window import windows


def quantity_in(tokens: Sequence[Token]) -> int | None:
    for here in windows(tokens):
        before, token, after = here[-1], here.token, here[1]
        if token.number is None or token.number % 1 or token.size or after.has("currency", "period"):
            continue
        if _is_counted(before, token, after) or (_follows_a_verb(before, after) and token.number < 100):
            return int(token.number)
    return None


def _is_counted(before: Token, number: Token, after: Token) -> bool:
    """As in "2 bottles", "x2" and "ขวดนึง"."""
    if before.has("ordinal") and not (before.is_thai and before.value_of("ordinal") and number.spaced):
        return False  # อันที่ 2 is the second one, and อันแรก 2 อัน is two of the first.
    if after.has("counter", "pack", "of") or before.has("times-sign"):
        return True
    is_unknown_counter = after.is_thai and not after.spaced and not after.cues
    return number.has("digit") and (before.has("counter") or is_unknown_counter)


def _follows_a_verb(before: Token, after: Token) -> bool:
    """As in "add 2" and "make it 3"."""
    if before.has("adds", "changes", "takes", "and", "request", "only"):
        return True
    return before.has("count-lead") and not after.has("unit")
