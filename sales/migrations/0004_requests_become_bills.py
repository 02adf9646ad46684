import re
from typing import Any

from django.db import migrations

# Staff used to arrange payment by hand, so a request that they confirmed is ready to ship.
STATUSES = {"new": "awaiting_payment", "confirmed": "confirmed", "declined": "cancelled"}
ORDER_STATUSES = {"pending": "awaiting_payment", "refunded": "cancelled"}


def fill_in_bills(apps: Any, schema_editor: Any) -> None:
    shop = apps.get_model("catalog", "Shop").objects.first()
    currency = shop.currency if shop else "THB"
    for bill in apps.get_model("orders", "Bill").objects.select_related("order"):
        bill.holds_stock = bill.status == "confirmed"
        bill.status, bill.number, bill.currency = STATUSES[bill.status], f"CHAT-{1000 + bill.pk}", currency
        if order := bill.order:
            bill.status = ORDER_STATUSES.get(order.status, order.status)
            bill.number, bill.currency = order.number, order.currency or currency
            bill.tracking_number, bill.tracking_url = order.tracking_number, order.tracking_url
            bill.shipped_at = order.updated_at if order.status in ("shipped", "delivered") else None
        bill.subtotal = bill.total = sum(line.price * line.quantity for line in bill.lines.all())
        bill.postcode = "".join(re.findall(r"(?<![0-9/])[0-9]{5}(?![0-9/])", bill.address)[-1:])
        bill.payment, bill.agreed_at = "arranged", bill.created_at
        bill.cancelled_by = "staff" if bill.status == "cancelled" else ""
        bill.save()
    if shop and shop.ways_of_paying:
        apps.get_model("orders", "Selling").objects.create(id=1, payment_note=shop.ways_of_paying)


def give_carts_to_shoppers(apps: Any, schema_editor: Any) -> None:
    """Where two conversations hold the same item, the later one's quantity stands."""
    old = apps.get_model("memory", "CartLine").objects.order_by("conversation__last_received_at", "pk")
    rows = old.values_list("conversation__shopper", "variant", "quantity")
    quantities = {(shopper, variant): quantity for shopper, variant, quantity in rows}
    line = apps.get_model("orders", "CartLine")
    line.objects.bulk_create(
        line(shopper_id=shopper, variant_id=variant, quantity=quantity)
        for (shopper, variant), quantity in quantities.items()
    )


class Migration(migrations.Migration):
    dependencies = [("orders", "0003_selling")]

    operations = [migrations.RunPython(fill_in_bills), migrations.RunPython(give_carts_to_shoppers)]
