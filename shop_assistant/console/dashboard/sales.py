"""Money by day. It is read again each time, since an order can be paid or cancelled long after it was placed."""

from collections import Counter
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db.models import Count, Exists, OuterRef, Q, Sum
from django.db.models.functions import TruncDate

from sales.models import Bill

CENTS = 100
SOLD = (*Bill.TO_SHIP, Bill.Status.SHIPPED, Bill.Status.DELIVERED)


def sales_by_day(since: datetime, zone: ZoneInfo, currency: str) -> dict[date, Counter[str]]:
    """By the day of ordering. Amounts are in cents, and leave out orders in a currency that the shop had before."""
    sold, in_currency = Q(status__in=SOLD), Q(currency=currency)
    earlier = Bill.objects.filter(sold, conversation=OuterRef("conversation"), agreed_at__lt=OuterRef("agreed_at"))
    totals = {
        "orders": Count("pk", filter=sold),
        "ordering_chats": Count("pk", filter=sold & ~Exists(earlier)),
        "unpaid_orders": Count("pk", filter=Q(status__in=Bill.UNPAID)),
        "sales": Sum("total", filter=sold & in_currency, default=0) * CENTS,
        "sales_with_memory": Sum("total", filter=sold & in_currency & Q(used_memory=True), default=0) * CENTS,
        "unpaid": Sum("total", filter=Q(status__in=Bill.UNPAID) & in_currency, default=0) * CENTS,
    }
    bills = Bill.objects.filter(agreed_at__gte=since).exclude(shopper__is_sample=True)
    rows = bills.values(day=TruncDate("agreed_at", tzinfo=zone)).annotate(**totals).order_by()
    return {row["day"]: Counter({name: int(row[name]) for name in totals}) for row in rows}
