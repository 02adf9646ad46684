"""What the dashboard shows. A figure with nothing behind it is None, and never a made-up zero."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from catalog.models import Shop
from memory.models import Trace
from shop_assistant.console.dashboard.counting import MICRODOLLARS, Counts
from shop_assistant.console.dashboard.latency import TOTAL, Latency, latency_by_step
from shop_assistant.console.dashboard.sales import CENTS

# Wishes are shoppers' words, so they are read each time and never kept: erasure must take them away.
LATEST_WISHES = 5000


@dataclass
class Figures:
    """Of one day, or of several together."""

    counts: Counts

    @classmethod
    def of(cls, days: Iterable["Figures"]) -> "Figures":
        total: Counts = Counter()
        for day in days:
            total.update(day.counts)
        return cls(total)

    @cached_property
    def latencies(self) -> dict[str, Latency]:
        return latency_by_step(self.counts)

    @property
    def latency(self) -> Latency | None:
        return self.latencies.get(TOTAL)

    @property
    def steps(self) -> dict[str, Latency]:
        return {step: latency for step, latency in self.latencies.items() if step != TOTAL}

    @property
    def cost(self) -> float:
        return self.counts["microdollars"] / MICRODOLLARS

    @property
    def cost_per_thousand(self) -> float | None:
        return _per(1000 * self.cost, self.counts["replies"])

    @property
    def tokens_per_thousand(self) -> float | None:
        return _per(1000 * self.counts["tokens"], self.counts["replies"])

    @property
    def money(self) -> dict[str, str]:
        shop = Shop.current()
        return {
            name: shop.money(Decimal(self.counts[name]) / CENTS) for name in ("sales", "sales_with_memory", "unpaid")
        }

    @property
    def order_share(self) -> float | None:
        """An order may come from a conversation that began before the period."""
        return _per(
            100 * min(self.counts["ordering_chats"], self.counts["conversations"]), self.counts["conversations"]
        )

    @property
    def satisfaction(self) -> float | None:
        return _per(100 * self.counts["up"], self.counts["up"] + self.counts["down"])

    @property
    def memory_share(self) -> float | None:
        return _per(100 * self.counts["visits_with_memory"], self.counts["return_visits"])


def _per(amount: float, whole: int) -> float | None:
    return amount / whole if whole else None


def _count(name: str) -> Callable[[Figures], int]:
    return lambda figures: figures.counts[name]


# The columns of the CSV, some of which are also drawn.
SERIES: dict[str, tuple[StrOrPromise, Callable[[Figures], float | None]]] = {
    "conversations": (_("Conversations"), _count("conversations")),
    "replies": (_("Replies"), _count("replies")),
    "by_model": (_("Replies written by a model"), _count("by_model")),
    "p50": (_("Typical (p50), ms"), lambda figures: figures.latency.p50 if figures.latency else None),
    "p95": (_("Slowest (p95), ms"), lambda figures: figures.latency.p95 if figures.latency else None),
    "tokens": (_("Tokens"), _count("tokens")),
    "cost": (_("Cost, US$"), lambda figures: figures.cost),
    "up": (_("Thumbs up"), _count("up")),
    "down": (_("Thumbs down"), _count("down")),
    "return_visits": (_("Return visits"), _count("return_visits")),
    "visits_with_memory": (_("Return visits that used memory"), _count("visits_with_memory")),
    "handoffs": (_("Calls for staff"), _count("handoffs")),
    "unanswered": (_("Unanswered questions"), _count("unanswered")),
    "checkouts": (_("Checkout clicks"), _count("checkouts")),
    "orders": (_("Orders"), _count("orders")),
    "sales": (_("Sales from chat"), lambda figures: figures.counts["sales"] / CENTS),
    "sales_with_memory": (
        _("Sales where memory was used"),
        lambda figures: figures.counts["sales_with_memory"] / CENTS,
    ),
}

CHARTS: list[tuple[StrOrPromise, list[dict[str, Any]]]] = [
    (_("Sales from chat"), [{"of": "sales"}, {"of": "sales_with_memory"}]),
    (_("Conversations and sales"), [{"of": "conversations"}, {"of": "checkouts"}, {"of": "orders"}]),
    (_("Time to answer"), [{"of": "p50", "type": "line"}, {"of": "p95", "type": "line"}]),
    (_("AI model use"), [{"of": "cost", "type": "line", "yAxisID": "right"}, {"of": "tokens"}]),
    (_("Ratings and calls for staff"), [{"of": "up"}, {"of": "down"}, {"of": "handoffs"}]),
]


def datasets(chart: list[dict[str, Any]], days: list[Figures]) -> list[dict[str, Any]]:
    """In the form that Chart.js takes."""
    return [
        {**drawn, "label": SERIES[drawn["of"]][0], "data": [SERIES[drawn["of"]][1](day) for day in days]}
        for drawn in chart
    ]


def unmet_wishes(since: datetime) -> list[tuple[str, int]]:
    """What shoppers asked for and the catalogue lacked, with how many of them asked, most wanted first."""
    traces = Trace.objects.filter(created_at__gte=since, reply__shopper__is_sample=False).exclude(unmet_wishes=[])
    latest = traces.order_by("-created_at").values_list("reply__shopper", "unmet_wishes")[:LATEST_WISHES]
    asked = {(wish.casefold(), shopper) for shopper, wishes in latest for wish in wishes}
    return Counter(wish for wish, _shopper in sorted(asked)).most_common()
