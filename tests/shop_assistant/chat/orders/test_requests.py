import pytest

from catalog.models import Variant
from sales.cart import add_to_cart
from shop_assistant.chat.orders import requests
from shop_assistant.chat.orders.requests import NotSent, OrderRequestForm, submit_order_request


@pytest.fixture
def form(db, order_details):
    form = OrderRequestForm(order_details)
    assert form.is_valid()
    return form


def test_it_keeps_the_price_that_she_saw(order_request):
    Variant.objects.update(price=999)
    assert (str(order_request.lines.get()), order_request.total) == ("2 × Linen Shirt - M", 1180)
    assert "฿1,180" in requests.acknowledgement(order_request)


def test_sending_it_twice_makes_one(order_request, form):
    with pytest.raises(NotSent, match="nothing in your cart"):
        submit_order_request(order_request.conversation, form)


def test_staff_cannot_be_flooded(order_request, form, monkeypatch):
    monkeypatch.setattr(requests, "REQUESTS_BY_SHOPPER", 1)
    add_to_cart(order_request.conversation, Variant.objects.get(), 1)
    with pytest.raises(NotSent, match="in an hour"):
        submit_order_request(order_request.conversation, form)


def test_the_form_wants_a_phone_and_one_of_the_shops_ways_of_paying(shop, order_details):
    shop.ways_of_paying = "Cash"
    shop.save()
    assert set(OrderRequestForm(order_details | {"phone": "call me"}).errors) == {"phone", "payment"}
