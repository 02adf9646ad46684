"""Totals by day, counted from the records and then kept. Sample shoppers are left out."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from functools import partial, reduce
from operator import or_
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum
from django.db.models.functions import TruncDate
from django.utils import timezone

from catalog.models import Shop
from infrastructure.sql import execute
from memory.models import Conversation, Shopper, Trace, Turn
from providers.models import Call
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.console.dashboard.latency import BUCKETS_PER_E
from shop_assistant.console.models import DayCount
from shop_assistant.web.models import CheckoutClick

Counts = Counter[str]
Spans = dict[date, tuple[datetime, datetime]]
Rows = Iterable[tuple[date, str, int]]

# A call for staff may be taken well after its day ends.
SETTLES_AFTER = timedelta(days=1)
UNSETTLED_DAYS = 3
THUMBS = {"up": Count("pk", filter=Q(rating__gt=0)), "down": Count("pk", filter=Q(rating__lt=0))}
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
    spans = _last_days(length, zone)
    rows = DayCount.objects.in_bulk(spans)
    kept = {day: Counter(row.counts) for day, row in rows.items() if _still_holds(row, ends=spans[day][1], now=now)}
    uncounted = {day: span for day, span in spans.items() if day not in kept}
    if quickly and _are_heavy({day: span for day, span in uncounted.items() if span[1] + SETTLES_AFTER < now}):
        raise TooMuchToCount
    counted, thumbs = _count(uncounted, zone), _tally(_thumbs(spans, zone))
    for day, row in rows.items():
        thumbs[day].update({name: row.erased.get(name, 0) for name in THUMBS})
        if day in uncounted:
            counted[day].update(row.erased)
    DayCount.objects.bulk_create(
        [DayCount(day=day, counts=counts, counted_at=now) for day, counts in sorted(counted.items())],
        update_conflicts=True,
        unique_fields=["day"],
        update_fields=["counts", "counted_at"],
    )
    return {day: _with_late_thumbs(kept.get(day) or counted[day], thumbs[day]) for day in spans}


def keep_counts_of(shopper: Shopper) -> None:
    """Called just before an erasure, so that the totals of the days that are still recounted do not fall."""
    zone = Shop.current().zone
    spans = _last_days(UNSETTLED_DAYS, zone)
    if shopper.conversations.filter(last_received_at__gte=min(spans.values())[0]).exists():
        for day, counts in sorted(_count(spans, zone, shopper).items()):
            row, _is_new = DayCount.objects.select_for_update().get_or_create(day=day)
            row.erased = counts + Counter(row.erased)
            row.save(update_fields=["erased"])


def start_of(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone)


def _last_days(length: int, zone: ZoneInfo) -> Spans:
    today = timezone.localdate(timezone=zone)
    days = (today - timedelta(days=back) for back in reversed(range(length)))
    return {day: (start_of(day, zone), start_of(day + timedelta(days=1), zone)) for day in days}


def _with_late_thumbs(counts: Counts, thumbs: Counts) -> Counts:
    """A thumb can be given at any time. Fewer than were once counted means that retention has deleted some."""
    if thumbs.total() < sum(counts[name] for name in THUMBS):
        return counts
    return Counter({**counts, **{name: thumbs[name] for name in THUMBS}})


def _still_holds(row: DayCount, *, ends: datetime, now: datetime) -> bool:
    if row.counted_at is None:
        return False
    is_busy = row.counts.get("replies", 0) > BUSY_DAY
    return row.counted_at > ends + SETTLES_AFTER or (is_busy and row.counted_at > now - BUSY_DAYS_FRESH_FOR)


def _are_heavy(spans: Spans) -> bool:
    return bool(spans) and Trace.objects.filter(_within(spans, "created_at"))[QUICK_REPLIES:].exists()


def _within(spans: Spans, moment: str) -> Q:
    return reduce(or_, (Q(**{f"{moment}__gte": start, f"{moment}__lt": end}) for start, end in spans.values()))


def _count(spans: Spans, zone: ZoneInfo, shopper: Shopper | None = None) -> dict[date, Counts]:
    """Of the whole shop, or of one shopper."""
    if not spans:
        return _tally([])
    rows = [*_from_replies(spans, shopper), *_from_conversations(spans, zone, shopper), *_thumbs(spans, zone, shopper)]
    return _tally(rows if shopper else [*rows, *_from_model_calls(spans, zone)])


def _tally(rows: Rows) -> dict[date, Counts]:
    counted: dict[date, Counts] = defaultdict(Counter)
    for day, name, number in rows:
        if number:
            counted[day][name] = int(number)
    return counted


def _from_replies(spans: Spans, shopper: Shopper | None) -> Rows:
    starts, ends = zip(*spans.values(), strict=True)
    days = {"days": list(spans), "starts": list(starts), "ends": list(ends)}
    sql = Path(__file__).with_name("replies.sql").read_text()
    return execute(sql, {**days, "shopper": shopper.pk if shopper else None, "buckets_per_e": BUCKETS_PER_E})


def _thumbs(spans: Spans, zone: ZoneInfo, shopper: Shopper | None = None) -> Rows:
    rated = Trace.objects.filter(_real("reply__shopper", shopper), rating__isnull=False)
    return _by_day(spans, zone, rated, "created_at", **THUMBS)


def _from_conversations(spans: Spans, zone: ZoneInfo, shopper: Shopper | None) -> Rows:
    by_day, real = partial(_by_day, spans, zone), _real("conversation__shopper", shopper)
    has_messages = Exists(Turn.objects.filter(conversation=OuterRef("pk"), role=Turn.Role.USER))
    conversations = Conversation.objects.filter(_real("shopper", shopper), has_messages)
    calls = Handoff.objects.filter(real).exclude(reason=Handoff.Reason.STAFF)
    yield from by_day(conversations, "started_at", conversations=Count("pk"))
    yield from by_day(calls, "called_at", handoffs=Count("pk"), taken=Count("first_taken_at"))
    yield from by_day(CheckoutClick.objects.filter(real), "at", checkouts=Count("pk"))


def _from_model_calls(spans: Spans, zone: ZoneInfo) -> Rows:
    """These stay when a shopper is erased."""
    tokens, cost = Sum("prompt_tokens") + Sum("completion_tokens"), Sum("cost") * MICRODOLLARS
    return _by_day(spans, zone, Call.objects.all(), "at", tokens=tokens, microdollars=cost)


def _real(shopper_field: str, shopper: Shopper | None) -> Q:
    real = Q(**{f"{shopper_field}__is_sample": False})
    return real & Q(**{shopper_field: shopper}) if shopper else real


def _by_day(spans: Spans, zone: ZoneInfo, records: QuerySet[Any], moment: str, **totals: Any) -> Rows:
    within = records.filter(_within(spans, moment))
    for row in within.values(day=TruncDate(moment, tzinfo=zone)).annotate(**totals).order_by():
        yield from ((row["day"], name, row[name]) for name in totals)
