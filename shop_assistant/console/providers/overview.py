"""The figures above the list of models: this month's budget, and a trial beside the main model."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.db.models import Aggregate, Count, FloatField, Q, Sum
from django.utils.translation import gettext as _

from memory.models import Trace
from providers import budget
from providers.models import Call, Limits, Provider, Purpose
from providers.routing import providers_in_use

NO_FIGURE = "–"
ENOUGH_REPLIES = 100


class Percentile(Aggregate):
    template = "percentile_cont(%(fraction)s) WITHIN GROUP (ORDER BY %(expressions)s)"
    output_field = FloatField()


@dataclass(frozen=True)
class Record:
    """How one provider has done at writing replies."""

    requests: int
    failed: int
    median: float | None
    slow: float | None
    spent: Decimal | None
    replies: int
    rated: int
    liked: int

    @classmethod
    def of(cls, provider: Provider, since: datetime) -> "Record":
        made = Call.objects.filter(provider=provider, purpose__in=[Purpose.READ, Purpose.REPLY], at__gte=since)
        calls = made.aggregate(requests=Count("pk"), failed=Count("pk", filter=~Q(failure="")), spent=Sum("cost"))
        traces = Trace.objects.filter(provider_id=provider.pk, created_at__gte=since).aggregate(
            replies=Count("pk"),
            median=Percentile("latency", fraction=0.5),
            slow=Percentile("latency", fraction=0.95),
            rated=Count("rating"),
            liked=Count("pk", filter=Q(rating__gt=0)),
        )
        return cls(**calls, **traces)

    def column(self, is_priced: bool) -> list[str]:
        cost = f"${(self.spent or 0) * 1000 / self.replies:,.2f}" if self.replies and is_priced else NO_FIGURE
        return [
            f"{self.replies:,}",
            _seconds(self.median),
            _seconds(self.slow),
            _share(self.failed, self.requests),
            cost,
            _share(self.liked, self.rated),
        ]


def overview() -> dict[str, Any]:
    limits, month, in_use = Limits.current(), budget.this_month(), providers_in_use()
    by_role = {provider.role: provider for provider in in_use}
    main, canary = by_role.get(Provider.Role.MAIN), by_role.get(Provider.Role.CANARY)
    return {
        "in_use": in_use,
        "limits": limits,
        "month": month,
        "spent_percent": _percent(month.spent, limits.monthly_budget),
        "unpriced_percent": _percent(month.unpriced_tokens, limits.monthly_unpriced_tokens),
        "has_unpriced": any(not provider.is_priced for provider in in_use),
        "main": main,
        "canary": canary,
        "comparison": _comparison(canary, main) if canary else None,
    }


def _comparison(canary: Provider, main: Provider | None) -> dict[str, Any]:
    records = {provider: Record.of(provider, canary.role_since) for provider in (main, canary) if provider}
    measures = [
        _("Replies written"),
        _("Usual time to answer"),
        _("Time for the slowest 5 in 100"),
        _("Requests that failed"),
        _("Cost of 1,000 replies"),
        _("Thumbs up"),
    ]
    columns = [record.column(provider.is_priced) for provider, record in records.items()]
    return {
        "providers": list(records),
        "rows": list(zip(measures, *columns, strict=True)),
        "is_early": records[canary].replies < ENOUGH_REPLIES,
    }


def _seconds(milliseconds: float | None) -> str:
    return NO_FIGURE if milliseconds is None else _("%.1f s") % (milliseconds / 1000)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part:,}/{whole:,})" if whole else NO_FIGURE


def _percent(used: Decimal | int, limit: Decimal | int) -> int:
    return min(100, int(100 * used / limit)) if limit else 100
