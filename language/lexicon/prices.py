"""Limits on price: "under 800", "งบพันนึง", "I never go above 1,400", "500-800 baht"."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from language.lexicon.tokens import NOWHERE, Token
from language.lexicon.window import Window, any_has, windows

# "About 1,000" still has room for 1,090.
ROUGHLY = Decimal("1.15")
REACH_BACK, REACH_AHEAD = 7, 5
MOST_AMOUNTS = 7
# With no currency beside it, a number outside these bounds is something else.
LEAST_PRICE, TOO_DEAR = 20, 10_000_000


@dataclass(frozen=True)
class PriceLimit:
    token: Token
    lowest: Decimal | None = None
    highest: Decimal | None = None


def price_limit(tokens: Sequence[Token]) -> PriceLimit | None:
    """The last limit that is named, since "from 3,000 down to 1,200" means 1,200."""
    cued = any_has(tokens, "at-most", "over", "spends", "between")
    amounts = [
        (here, number)
        for here in windows(tokens)
        if (number := here.token.number) is not None and _is_money(here, number, cued=cued)
    ]
    limits = (_limit(here, amount) for here, amount in reversed(amounts[-MOST_AMOUNTS:]))
    return next(filter(None, limits), None)


def _limit(here: Window, amount: Decimal) -> PriceLimit | None:
    if here[-1].has("not") and not here[-1].has("at-most"):
        return None
    if (low := _range_start(here)) is not None and low < amount:
        return PriceLimit(here.token, low, amount)
    behind = here.behind(REACH_BACK)
    nearby = [*reversed(behind), *here.ahead(REACH_AHEAD)]
    cue = next((each for each in nearby if each.has("at-most", "over", "around")), NOWHERE)
    if cue.has("over") and not any_has(here.tokens, "not"):
        return PriceLimit(here.token, lowest=amount)
    if cue.has("around") and not any_has(behind, "at-most"):
        return PriceLimit(here.token, highest=amount * ROUGHLY)
    if cue is not NOWHERE or any_has(behind, "spends", "has", "only"):
        return PriceLimit(here.token, highest=amount)
    return None


def _range_start(here: Window) -> Decimal | None:
    if any_has(here.behind(REACH_BACK), "now"):
        return None
    low = here[-2] if here[-1].has("and", "to") else here[-1]
    return low.number if low.number and low.number >= LEAST_PRICE and not low.size else None


def _is_money(here: Window, number: Decimal, *, cued: bool) -> bool:
    if here[-1].has("currency") or here[1].has("currency"):
        return True
    is_measure = bool(here.token.size) or here[1].has("period", "aged")
    return cued and not is_measure and LEAST_PRICE <= number < TOO_DEAR
