"""When does a fact expire? At the end of the stretch of time that was named, counted from when it was said."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from catalog.models import Shop
from language.lexicon import Token
from language.lexicon.sizes import NOWHERE

FOR_NOW = timedelta(days=30)
LONGEST_COUNT = 366


def expiry(tokens: Sequence[Token], said_at: datetime) -> datetime | None:
    if not any(token.has("period", "until", "for-now") for token in tokens):
        return None
    zone = Shop.current().zone
    tonight = datetime.combine(said_at.astimezone(zone).date() + timedelta(days=1), time(), zone)
    padded = [NOWHERE, NOWHERE, NOWHERE, *tokens, NOWHERE]
    ends = [
        _end(padded[place], padded[place - 3 : place], padded[place + 1], tonight)
        for place in range(3, len(padded) - 1)
    ]
    vague = tonight + FOR_NOW if any(token.has("for-now") for token in tokens) else None
    return max(filter(None, ends), default=vague)


def _end(token: Token, behind: Sequence[Token], after: Token, tonight: datetime) -> datetime | None:
    today = tonight - timedelta(days=1)
    if token.has("weekday") and any(each.has("until") for each in behind):
        return tonight + timedelta(days=(int(token.value_of("weekday")) - today.weekday()) % 7)
    if not token.has("period") or any(each.has("ago") for each in [*behind[1:], after]):
        return None
    days, count = int(token.value_of("period")), behind[-1].number
    if count is None and after.has("digit:1") and after.is_thai:
        count = after.number
    if count is not None and 0 < count <= LONGEST_COUNT:
        is_ahead = (
            token.has("this")
            or after.has("this", "next")
            or any(each.has("lasting") for each in behind)
            or token.is_thai
        )
        return tonight + timedelta(days=days * int(count)) if is_ahead else None
    beside = after if token.is_thai else behind[-1]
    ahead = beside.has("next")
    if days == 1 or not (ahead or beside.has("this") or behind[-1].has("this") or behind[-2].has("lasting")):
        return None
    if days == 7 and ahead:
        return tonight + timedelta(days=13 - today.weekday())
    if days < 30 or behind[-2].has("lasting"):
        # Said on a Sunday, "this week" is the week to come.
        return tonight + timedelta(days=days)
    first = today.replace(day=1, month=1 if days == 365 else today.month)
    return first + relativedelta(months=(12 if days == 365 else 1) * (1 + ahead))
