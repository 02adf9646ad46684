"""The monthly budget. A call reserves the most it could cost before it starts, so concurrent ones cannot overspend."""

from dataclasses import dataclass
from decimal import Decimal

from django.db import transaction
from django.db.models import F, Sum
from django.utils import timezone

from providers import timeouts
from providers.models import Limits, Month, Provider, Reservation

# Of a usual request, in bytes.
USUAL_SIZE = 8000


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


def can_pay_for(provider: Provider) -> bool:
    return _fits(Charge.of(provider, USUAL_SIZE, provider.max_tokens), this_month())


@transaction.atomic
def reserve(charge: Charge) -> Reservation:
    """Raises `BudgetSpent`. The reservation expires by itself if its process is killed."""
    month = Month.objects.select_for_update().get(pk=this_month().pk)
    if not _fits(charge, month):
        raise BudgetSpent
    return month.reservations.create(
        money=charge.money, unpriced_tokens=charge.unpriced_tokens, expires_at=timezone.now() + timeouts.claim()
    )


@transaction.atomic
def settle(reservation: Reservation, used: Charge) -> None:
    Month.objects.filter(pk=reservation.month_id).update(
        spent=F("spent") + used.money, unpriced_tokens=F("unpriced_tokens") + used.unpriced_tokens
    )
    reservation.delete()


def delete_lapsed_reservations() -> None:
    Reservation.objects.filter(expires_at__lte=timezone.now()).delete()


def _fits(charge: Charge, month: Month) -> bool:
    limits = Limits.current()
    held = month.reservations.filter(expires_at__gt=timezone.now()).aggregate(
        dollars=Sum("money", default=0), tokens=Sum("unpriced_tokens", default=0)
    )
    money_left = limits.monthly_budget - month.spent - held["dollars"]
    # A budget of nothing stops every model that is not known to be free.
    tokens_allowed = limits.monthly_unpriced_tokens if limits.monthly_budget else 0
    tokens_left = tokens_allowed - month.unpriced_tokens - held["tokens"]
    return bool(charge.money <= max(money_left, 0) and charge.unpriced_tokens <= max(tokens_left, 0))
