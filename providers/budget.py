"""The monthly budget. A call reserves the most it could cost before it starts, so concurrent ones cannot overspend."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.db.models import F
from django.utils import timezone

from providers.models import Limits, Month, Provider


class BudgetSpent(Exception):
    pass


@dataclass(frozen=True)
class Charge:
    money: Decimal
    unpriced_tokens: int

    @classmethod
    def of(cls, provider: Provider, prompt_tokens: int, completion_tokens: int) -> "Charge":
        unpriced = 0 if provider.is_priced else prompt_tokens + completion_tokens
        return cls(provider.cost(prompt_tokens, completion_tokens), unpriced)


def this_month() -> Month:
    return Month.objects.get_or_create(first_day=timezone.now().date().replace(day=1))[0]


def reserve(charge: Charge) -> date:
    """Returns the month to settle with, or raises `BudgetSpent`."""
    limits, first_day = Limits.current(), this_month().first_day
    month = Month.objects.filter(first_day=first_day)
    if charge.money:
        month = month.filter(spent__lte=limits.monthly_budget - charge.money)
    if charge.unpriced_tokens:
        # A budget of nothing stops every model that is not known to be free.
        allowed = limits.monthly_unpriced_tokens if limits.monthly_budget else 0
        month = month.filter(unpriced_tokens__lte=allowed - charge.unpriced_tokens)
    if not month.update(spent=F("spent") + charge.money, unpriced_tokens=F("unpriced_tokens") + charge.unpriced_tokens):
        raise BudgetSpent
    return first_day


def settle(first_day: date, *, reserved: Charge, used: Charge) -> None:
    Month.objects.filter(first_day=first_day).update(
        spent=F("spent") + (used.money - reserved.money),
        unpriced_tokens=F("unpriced_tokens") + (used.unpriced_tokens - reserved.unpriced_tokens),
    )
