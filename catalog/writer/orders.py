from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.models import Order, OrderLine
from catalog.records import BadInput, OrderRecord, Skipped
from catalog.writer.changes import assign, batches, describe, given_values, save_all
from catalog.writer.purchased import VariantFinder
from catalog.writer.report import Report
from infrastructure.locks import Lock

ORDER_FIELDS = (
    "number", "placed_at", "customer", "email", "phone", "status", "total", "currency", "tracking_number",
    "tracking_url",
)  # fmt: skip
NOT_YET_SHIPPED = (Order.Status.PENDING, Order.Status.PAID, Order.Status.CONFIRMED)
LINE_FIELDS = ("title", "sku", "quantity", "price")


@transaction.atomic
def write_orders(records: Iterable[OrderRecord | Skipped], *, preview: bool = False) -> Report:
    """Add and update orders, a batch at a time: all of them or, on `BadInput`, none."""
    if not preview:
        Lock.ORDERS.take()
    report = Report()
    for batch in batches(records, report):
        orders, lines = _merge_batch(batch, report)
        if not preview:
            save_all(Order, orders)
            OrderLine.objects.filter(order__in={line.order.pk for line in lines}).delete()
            OrderLine.objects.bulk_create(lines, batch_size=1000)
    return report


def _merge_batch(records: list[OrderRecord], report: Report) -> tuple[list[Order], list[OrderLine]]:
    by_key = {Order.key_of(record.number): record for record in records}
    stored = {order.key: order for order in Order.objects.filter(key__in=by_key).prefetch_related("lines")}
    finder = VariantFinder([line for record in records for line in record.lines or []])
    changed_orders, changed_lines = [], []
    for key, record in by_key.items():
        if not key:
            raise BadInput(_("The order has no number."), record.place)
        order = stored.get(key) or Order(placed_at=timezone.now(), status=Order.Status.CONFIRMED)
        differences = describe(order, assign(order, _order_values(record, order), record.place))
        if lines := _new_lines(record, order, finder):
            differences.append(_("items"))
        if not differences:
            report.unchanged += 1
            continue
        if order.pk:
            report.change(order.number, differences)
        else:
            report.add(order.number, order.get_status_display())
        order.changed = True
        changed_orders.append(order)
        changed_lines += lines
    return changed_orders, changed_lines


def _order_values(record: OrderRecord, order: Order) -> dict[str, object]:
    values = given_values(record, ORDER_FIELDS)
    if record.email:
        values["email"] = record.email.lower()
    if record.status is None and record.tracking_number and order.status in NOT_YET_SHIPPED:
        values["status"] = Order.Status.SHIPPED
    return {name: value for name, value in values.items() if not (order.is_anonymous and name in Order.PERSONAL_FIELDS)}


def _new_lines(record: OrderRecord, order: Order, finder: VariantFinder) -> list[OrderLine]:
    """The lines that replace the order's own, or none if they are the same."""
    lines = []
    for given in record.lines or []:
        line = OrderLine(order=order, variant_id=finder.find(given))
        assign(line, given_values(given, LINE_FIELDS), record.place)
        lines.append(line)
    return [] if order.pk and _contents(order.lines.all()) == _contents(lines) else lines


def _contents(lines: Iterable[OrderLine]) -> list[list[object]]:
    return [[getattr(line, name) for name in (*LINE_FIELDS, "variant_id")] for line in lines]
