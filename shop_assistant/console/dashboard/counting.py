"""Totals by day, counted from the records and then kept. Sample shoppers are left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from django.db import connection
from django.db.models import Count, Q, QuerySet, Sum
from django.db.models.functions import TruncDate
from django.utils import timezone

from catalog.models import Shop
from memory.models import Conversation, Trace
from providers.models import Call
from sales.models import Bill
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.console.dashboard.latency import BUCKETS_PER_E
from shop_assistant.console.models import DayCount
from shop_assistant.web.models import CheckoutClick

Counts = Counter[str]
Spans = dict[date, tuple[datetime, datetime]]

# Thumbs keep coming for a while after a day ends.
SETTLES_AFTER = timedelta(days=1)
# A day with more replies than this is recounted at most once in `BUSY_DAYS_FRESH_FOR`.
BUSY_DAY = 500
BUSY_DAYS_FRESH_FOR = timedelta(minutes=5)
MICRODOLLARS = 1_000_000
# About half a second's counting.
QUICK_REPLIES = 20_000


class TooMuchToCount(Exception):
    pass


def counts_by_day(length: int, *, quickly: bool = False) -> dict[date, Counts]:
    """The last `length` days by the shop's clock, ending today.

    `quickly` raises `TooMuchToCount` rather than do the nightly task's work, as after a bulk load or a long stop.
    """
    zone, now = Shop.current().zone, timezone.now()
    today = now.astimezone(zone).date()
    spans = {day: _span(day, zone) for day in (today - timedelta(days=back) for back in reversed(range(length)))}
    kept = {
        row.day: Counter(row.counts)
        for row in DayCount.objects.filter(day__in=spans)
        if _still_holds(row, ends=spans[row.day][1], now=now)
    }
    uncounted = {day: span for day, span in spans.items() if day not in kept}
    if quickly and _are_heavy({day: span for day, span in uncounted.items() if span[1] + SETTLES_AFTER < now}):
        raise TooMuchToCount
    counted = _count(uncounted, zone)
    DayCount.objects.bulk_create(
        [DayCount(day=day, counts=counts, counted_at=now) for day, counts in sorted(counted.items())],
        update_conflicts=True,
        unique_fields=["day"],
        update_fields=["counts", "counted_at"],
    )
    return {day: kept.get(day) or counted.get(day, Counter()) for day in spans}


def start_of(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone)


def _span(day: date, zone: ZoneInfo) -> tuple[datetime, datetime]:
    return start_of(day, zone), start_of(day + timedelta(days=1), zone)


def _still_holds(row: DayCount, *, ends: datetime, now: datetime) -> bool:
    is_busy = row.counts.get("replies", 0) > BUSY_DAY
    return row.counted_at > ends + SETTLES_AFTER or (is_busy and row.counted_at > now - BUSY_DAYS_FRESH_FOR)


def _are_heavy(spans: Spans) -> bool:
    return bool(spans) and Trace.objects.filter(_within(spans, "created_at"))[QUICK_REPLIES:].exists()


def _within(spans: Spans, moment: str) -> Q:
    return reduce(or_, (Q(**{f"{moment}__gte": start, f"{moment}__lt": end}) for start, end in spans.values()))


def _count(spans: Spans, zone: ZoneInfo) -> dict[date, Counts]:
    counted: dict[date, Counts] = defaultdict(Counter)
    if spans:
        for day, name, number in (*_from_replies(spans), *_from_other_records(spans, zone)):
            if number:
                counted[day][name] = int(number)
    return dict(counted)


def _from_replies(spans: Spans) -> list[tuple[date, str, int]]:
    starts, ends = zip(*spans.values(), strict=True)
    with connection.cursor() as cursor:
        cursor.execute(
            Path(__file__).with_name("replies.sql").read_text(),
            {"days": list(spans), "starts": list(starts), "ends": list(ends), "buckets_per_e": BUCKETS_PER_E},
        )
        return list(cursor.fetchall())


def _from_other_records(spans: Spans, zone: ZoneInfo) -> Iterator[tuple[date, str, int]]:
    def by_day(records: QuerySet[Any], moment: str, **totals: Any) -> Iterator[tuple[date, str, int]]:
        within = records.filter(_within(spans, moment))
        for row in within.values(day=TruncDate(moment, tzinfo=zone)).annotate(**totals).order_by():
            yield from ((row["day"], name, row[name]) for name in totals)

    real = Q(conversation__shopper__is_sample=False)
    yield from by_day(Conversation.objects.filter(shopper__is_sample=False), "started_at", conversations=Count("pk"))
    yield from by_day(Handoff.objects.filter(real), "called_at", handoffs=Count("pk"), taken=Count("first_taken_at"))
    yield from by_day(CheckoutClick.objects.filter(real), "at", checkouts=Count("pk"))
    yield from by_day(Bill.objects.placed().exclude(shopper__is_sample=True), "agreed_at", order_requests=Count("pk"))
    yield from by_day(
        Call.objects.all(),
        "at",
        tokens=Sum("prompt_tokens") + Sum("completion_tokens"),
        microdollars=Sum("cost") * MICRODOLLARS,
    )
