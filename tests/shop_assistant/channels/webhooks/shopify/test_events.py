from functools import partial
from itertools import permutations

import pytest

from catalog.importers import import_products
from catalog.models import Order, Product, Variant
from shop_assistant.channels.webhooks.models import Delivery


def at(minute):
    return f"2026-03-01T10:{minute:02}:00+07:00"


def product(minute, *, price="350.00", quantity=4, **fields):
    variant = {
        "id": 9,
        "inventory_item_id": 70,
        "option1": "Default Title",
        "price": price,
        "inventory_quantity": quantity,
    }
    options = [{"name": "Title"}]
    return {
        "id": 5,
        "handle": "tote",
        "title": "Tote",
        "updated_at": at(minute),
        "options": options,
        "variants": [variant],
        **fields,
    }


def level(minute, available, location=1):
    return {"inventory_item_id": 70, "location_id": location, "available": available, "updated_at": at(minute)}


@pytest.fixture
def send(deliver):
    return partial(deliver, "shopify")


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_any_order_of_arrival_gives_the_newest_price_and_stock(send, order):
    send("products/create", product(0))
    send("inventory_levels/update", level(0, 4))
    events = [
        ("products/update", product(1, price="360")),
        ("products/update", product(2, price="370")),
        ("inventory_levels/update", level(3, 0)),
    ]
    for index in order:
        send(*events[index])
    assert Variant.objects.values_list("price", "stock", "options").get() == (370, 0, {})


def test_the_time_of_sending_settles_changes_within_a_second(send):
    for price, sent in (("2", "00.900"), ("1", "00.100")):
        send(
            "products/update",
            product(0, price=price),
            headers={"X-Shopify-Triggered-At": f"2026-03-01T03:00:{sent}123456Z"},
        )
    assert Variant.objects.get().price == 2


def test_a_late_update_does_not_bring_back_a_deleted_product(send):
    send("products/create", product(0))
    send("products/delete", {"id": 5})
    send("products/update", product(1))
    assert not Product.objects.get().published


@pytest.mark.parametrize("fields", [{"status": "draft"}, {"status": "active", "published_at": None}])
def test_drafts_stay_hidden(send, fields):
    send("products/create", product(0, **fields))
    assert not Product.objects.get().published


def test_untracked_stock_stays_for_sale(send, exports):
    import_products(exports / "shopify.csv")
    send("products/update", product(0, quantity=0))
    assert Variant.objects.for_sale().get(product__handle="tote").external_id == "9"


def test_one_locations_count_is_not_the_whole_stock(send):
    send("products/create", product(0, quantity=10))
    stocks = []
    for event in (level(1, 4), level(2, 0), level(3, 10, location=2), level(4, 3, location=2)):
        send("inventory_levels/update", event)
        stocks.append(Variant.objects.get().stock)
    assert stocks == [10, 10, 10, 3]


def test_a_count_of_zero_does_not_sell_out_what_may_be_untracked(send, make_product):
    make_product(handle="tote", source="shopify", variants=[{"external_id": "9"}])
    send("products/update", product(0, quantity=0))
    assert Variant.objects.get().stock is None
    send("inventory_levels/update", level(0, 0))
    assert Variant.objects.get().stock == 0


def test_news_of_tracking_waits_for_its_product(send):
    send("inventory_items/create", {"id": 70, "tracked": False})
    send("products/create", product(0, quantity=0))
    send("products/update", product(1, quantity=-1))
    assert Variant.objects.get().stock is None


def test_variants_beyond_those_detailed_are_kept(send, make_product):
    make_product(handle="tote", variants=[{"external_id": n, "options": {"Size": n}} for n in ("9", "10", "11")])
    gids = [{"admin_graphql_api_id": f"gid://shopify/ProductVariant/{n}"} for n in (9, 10)]
    send("products/update", product(0, variant_gids=gids))
    assert [variant.external_id for variant in Variant.objects.all()] == ["9", "10"]


def test_cost_is_not_stored_even_while_waiting(send):
    send("inventory_items/update", {"id": 70, "tracked": True, "cost": "611.25"}, apply=False)
    assert Delivery.objects.get().payload == {"id": "70", "tracked": True}


def test_a_test_notification_sells_nothing(send):
    assert send("products/create", product(0), headers={"X-Shopify-Test": "true"}).status_code == 200
    assert not Product.objects.exists()


def test_an_order_with_tracking(send):
    send("products/create", product(0))
    line = {"name": "Tote", "variant_id": 9, "quantity": 1, "price": "350.00"}
    order = {"id": 1, "name": "#1001", "customer": {"id": 42}, "financial_status": "paid", "line_items": [line]}
    parcel = {"status": "success", "tracking_number": "TH1", "tracking_url": "https://track.example.com/TH1"}
    send("orders/updated", order | {"updated_at": at(2), "fulfillment_status": "fulfilled", "fulfillments": [parcel]})
    send("orders/create", order | {"updated_at": at(1)})
    stored = Order.objects.get()
    assert (stored.status, stored.tracking_number, stored.customer) == ("shipped", "TH1", "42")
    assert stored.lines.get().variant == Variant.objects.get()
    assert list(Delivery.objects.values_list("payload", flat=True)) == [{}, {}, {}]
