"""Ages in months: of a child ("18 months old", "สองขวบ"), and those a product is for ("6-12M", "from 3 years")."""

from collections.abc import Sequence

from language.lexicon.sizes import system_of
from language.lexicon.tokens import NOWHERE, Token
from language.lexicon.window import Window, any_has, windows

YEAR = 12
GROWN = 16 * YEAR
MONTHS_IN_UNIT = {"mo": 1, "y": YEAR}
MONTHS_IN_PERIOD = {"30": 1, "365": YEAR}


def months_of(size: str) -> int | None:
    per_unit = MONTHS_IN_UNIT.get(system_of(size))
    return int(float(size.rstrip("moy")) * per_unit) if per_unit else None


def age_step(months: int) -> int:
    """Months matter up to three years, and whole years after that."""
    return months if months < 3 * YEAR else min(months // YEAR * YEAR, GROWN)


def ages_in(tokens: Sequence[Token]) -> set[int]:
    """The steps of age that a label gives as its range, or as its lower limit."""
    return {age_step(months) for here in windows(tokens) for months in _months_covered(here)}


def age_told(tokens: Sequence[Token]) -> list[str]:
    """The age in "6 months" or ลูก 4 เดือน, as a size."""
    ages = (_age(here.token, here[1]) for here in windows(tokens) if not here.token.size)
    return [f"{months}mo" if months < 2 * YEAR else f"{months // YEAR}y" for months in ages if months][:1]


def _months_covered(here: Window) -> range:
    token = here.token
    if token.size and system_of(token.size) == "range":
        return range(*(int(float(end)) for end in token.size.rstrip("m").split("-")))
    months = _age(token, here[1])
    if months is None:
        return range(0)
    if (start := _range_start(here, months)) is not None:
        # "Up to 3 years" lasts until the fourth birthday.
        return range(start, months + (YEAR if months >= 2 * YEAR else 1))
    return range(months, GROWN + 1) if _is_lower_limit(here) else range(0)


def _age(token: Token, after: Token) -> int | None:
    if token.size and token.size[0].isdigit() and not token.size.isdigit():
        # On a label, "6M" is months and not metres.
        return months_of(f"{token.size}o" if system_of(token.size) == "m" else token.size)
    if token.number and (per_period := MONTHS_IN_PERIOD.get(after.value_of("period"))):
        return int(token.number * per_period)
    return None


def _is_lower_limit(here: Window) -> bool:
    """As in "3 years and up" and "from 6 months"."""
    ahead = here.ahead(2)
    return any_has(ahead, "upwards", "plus") or (here[-1].has("from") and not any_has(ahead, "to"))


def _range_start(here: Window, months: int) -> int | None:
    """The first age of "6-12 months", "6 months to 3 years" and แรกเกิดถึง 6 เดือน."""
    says_to = here[-1].has("to")
    first = here.moved(-2 if says_to else -1)
    if first.token.has("birth"):
        return 0
    if says_to and (in_own_unit := _age(first.token, NOWHERE) or _age(first[-1], first.token)):
        return in_own_unit
    low, high = first.token, here.token
    is_hyphenated = high.start - low.end <= 1 and not high.spaced
    if low.number is None or not (says_to or is_hyphenated):
        return None
    count = float(high.number or high.size.rstrip("moy"))
    return int(float(low.number) * months / count) if count else None
