import re

import pytest

from catalog.models import Variant
from memory.models import Shopper
from sales.models import Bill, DiscountCode

DETAILS = {"name": "Malee", "phone": "081 234 5678", "address": "1 Ari Road, Bangkok 10400", "payment": "transfer"}


def version_in(page):
    return re.search(r'name="version" value="(\d+)"', page.text)[1]


@pytest.fixture
def form(visitor, variant, selling):
    visitor.post("/chat/cart/", variant=variant.pk)
    return DETAILS | {"version": version_in(visitor.get("/chat/order/"))}


def test_an_order_is_placed_once_and_the_chat_says_how_to_pay(visitor, form):
    assert "฿640" in visitor.post("/chat/order/", **form).text
    assert visitor.post("/chat/order/", **form).status_code == 409
    state = visitor.get("/chat/conversation/").json()
    assert (state["bill"]["status"], state["turns"][-1]["shows_bill"]) == ("awaiting_payment", True)
    assert (
        visitor.get("/chat/promptpay/", number=state["bill"]["number"]).json()["picture"].startswith("data:image/png")
    )


def test_nobody_else_gets_the_qr_code(visitor, bill, form):
    assert visitor.get("/chat/promptpay/", number=bill.number).status_code == 404


@pytest.mark.parametrize("mistake", [{"phone": "soon"}, {"address": "1 Ari Road, Bangkok"}, {"code": "NOPE"}])
def test_a_mistake_is_named_and_the_rest_is_kept(visitor, form, mistake):
    page = visitor.post("/chat/order/", **form | mistake).text
    assert (page.count("aria-invalid"), 'value="Malee"' in page, Bill.objects.get().status) == (1, True, "draft")


def test_a_price_that_changed_under_the_form_is_shown_first(visitor, form):
    Variant.objects.update(price=700)
    page = visitor.post("/chat/order/", **form)
    assert ("has changed" in page.text, "฿750" in page.text, Bill.objects.get().status) == (True, True, "draft")
    visitor.post("/chat/order/", **form | {"version": version_in(page)})
    assert Bill.objects.values_list("status", "total").get() == ("awaiting_payment", 750)


def test_a_code_shows_its_new_total_first(visitor, form):
    DiscountCode.objects.create(code="TEN", percent=10)
    page = visitor.post("/chat/order/", **form, code="ten")
    assert ("฿581" in page.text, Bill.objects.get().status) == (True, "draft")


def test_each_way_of_paying_has_its_total_on_the_form(visitor, form):
    assert "Cash on delivery: ฿660" in visitor.get("/chat/order/").text
    visitor.post("/chat/order/", **form | {"payment": "cod"})
    assert Bill.objects.values_list("status", "total").get() == ("confirmed", 660)


def test_the_cart_survives_a_new_conversation(visitor, form):
    assert visitor.post("/chat/conversation/").json()["cart"][0]["quantity"] == 1


def test_a_saved_address_can_be_deleted_and_erasure_names_the_open_order(visitor, form):
    visitor.post("/chat/order/", **form)
    visitor.post("/chat/consent/", on="true")
    assert "1 Ari Road" in visitor.get("/memory/").text
    visitor.post("/memory/", action="forget_address", address=Shopper.objects.get().addresses.get().pk)
    assert "1 Ari Road" not in visitor.get("/memory/").text
    assert f"Still open: {Bill.objects.get().number}" in visitor.post("/memory/", action="erase").text
