from datetime import UTC, datetime

import pytest

from catalog.importers import import_orders, import_products
from catalog.models import Order

pytestmark = pytest.mark.django_db


def test_rows_group_by_name(exports):
    import_products(exports / "shopify.csv")
    import_orders(exports / "shopify-orders.csv")
    statuses = dict(Order.objects.values_list("number", "status"))
    assert statuses == {"#1001": "shipped", "#1002": "pending", "#1003": "cancelled"}
    order = Order.objects.get(key="1001")
    assert (order.email, order.total) == ("mali@example.com", 2930)
    assert order.placed_at == datetime(2025, 5, 21, 13, 55, 16, tzinfo=UTC)
    lines = [(line.quantity, line.variant.product.handle, str(line.variant)) for line in order.lines.all()]
    assert lines == [(2, "linen-shirt", "S / White"), (1, "tote", "")]


def test_importing_again_changes_nothing(exports):
    import_orders(exports / "shopify-orders.csv")
    Order.objects.update(changed=False)
    assert import_orders(exports / "shopify-orders.csv").unchanged == 3
    assert not Order.objects.filter(changed=True).exists()
