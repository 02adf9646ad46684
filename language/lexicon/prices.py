"""Limits on price: "under 800", "งบพันนึง", "I never go above 1,400", "500-800 baht"."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from language.lexicon.tokens import Token

# "About 1,000" still has room for 1,090.
ROUGHLY = Decimal("1.15")
REACH = 7


@dataclass(frozen=True)
class PriceLimit:
    token: Token
    lowest: Decimal | None = None
    highest: Decimal | None = None


def price_limit(tokens: Sequence[Token]) -> PriceLimit | None:
    """The last limit that is named, since "from 3,000 down to 1,200" means 1,200."""
    cued = any(token.has("at-most", "over", "spends", "between") for token in tokens)
    amounts = [place for place in range(len(tokens)) if _is_money(tokens, place, cued=cued)][-REACH:]
    for place in reversed(amounts):
        token, behind, ahead = tokens[place], tokens[max(place - REACH, 0) : place], tokens[place + 1 : place + 6]
        assert token.number is not None
        if behind and behind[-1].has("not") and not behind[-1].has("at-most"):
            continue
        if (low := _range_start(behind)) is not None and low < token.number:
            return PriceLimit(token, low, token.number)
        cue = next((each for each in [*reversed(behind), *ahead] if each.has("at-most", "over", "around")), None)
        if cue and cue.has("over") and not any(each.has("not") for each in tokens):
            return PriceLimit(token, lowest=token.number)
        if cue and cue.has("around") and not any(each.has("at-most") for each in behind):
            return PriceLimit(token, highest=token.number * ROUGHLY)
        if cue or any(each.has("spends", "has", "only") for each in behind):
            return PriceLimit(token, highest=token.number)
    return None


def _range_start(behind: Sequence[Token]) -> Decimal | None:
    if any(token.has("now") for token in behind):
        return None
    rest = behind[:-1] if behind and behind[-1].has("and", "to") else behind
    return rest[-1].number if rest and not rest[-1].size and (rest[-1].number or 0) >= 20 else None


def _is_money(tokens: Sequence[Token], place: int, *, cued: bool) -> bool:
    token, near = tokens[place], [*tokens[max(place - 1, 0) : place], *tokens[place + 1 : place + 2]]
    if token.number is None:
        return False
    if any(each.has("currency") for each in near):
        return True
    counted = any(each.has("period", "aged") for each in tokens[place + 1 : place + 2])
    return cued and not counted and not token.size and 20 <= token.number < 10_000_000
