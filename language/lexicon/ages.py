"""Ages in months: of a child ("18 months old", "สองขวบ"), and those a product is for ("6-12M", "from 3 years")."""

from collections.abc import Sequence

from language.lexicon.sizes import NOWHERE, system_of
from language.lexicon.tokens import Token

GROWN = 16 * 12


def months_of(size: str) -> int | None:
    per_unit = {"mo": 1, "y": 12}.get(system_of(size))
    return int(float(size.rstrip("moy")) * per_unit) if per_unit else None


def age_step(months: int) -> int:
    """Months matter up to three years, and whole years after that."""
    return months if months < 36 else min(months // 12 * 12, GROWN)


def ages_in(tokens: Sequence[Token]) -> set[int]:
    """The steps of age that a label gives as its range, or as its lower limit."""
    padded = [NOWHERE, NOWHERE, NOWHERE, *tokens, NOWHERE, NOWHERE]
    steps: set[int] = set()
    for place in range(3, len(padded) - 2):
        if system_of(padded[place].size or "s") == "range":
            steps |= set(map(age_step, range(*(int(float(end)) for end in padded[place].size.rstrip("m").split("-")))))
        if (months := _age_at(padded[place], padded[place + 1])) is None:
            continue
        behind, ahead = padded[place - 3 : place], padded[place + 1 : place + 3]
        start = _start(behind, padded[place], months)
        if start is not None:
            steps |= {age_step(each) for each in range(start, months + (12 if months >= 24 else 1))}
        elif any(token.has("upwards", "plus") for token in ahead) or (
            behind[-1].has("from") and not ahead[1].has("to") and not ahead[0].has("to")
        ):
            steps |= {age_step(each) for each in range(months, GROWN + 1)}
    return steps


def _age_at(token: Token, after: Token) -> int | None:
    if token.size and token.size[0].isdigit() and not token.size.isdigit():
        return months_of(token.size + "o" if system_of(token.size) == "m" else token.size)
    days = after.value_of("period")
    return int(token.number * (12 if days == "365" else 1)) if token.number and days in ("30", "365") else None


def _start(behind: Sequence[Token], end: Token, months: int) -> int | None:
    """The first age of "6-12 months", "6 months to 3 years" and แรกเกิดถึง 6 เดือน."""
    rest = behind[:-1] if behind[-1].has("to") else behind
    if rest[-1].has("birth"):
        return 0
    if len(rest) < len(behind) and (own := _age_at(rest[-1], NOWHERE) or _age_at(rest[-2], rest[-1])):
        return own
    is_range = rest[-1].number is not None and (
        len(rest) < len(behind) or (end.start - rest[-1].end <= 1 and not end.spaced)
    )
    last = end.number or float(end.size.rstrip("moy"))
    return int(float(rest[-1].number or 0) * months / float(last)) if is_range and last else None
