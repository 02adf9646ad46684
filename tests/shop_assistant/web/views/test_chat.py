import pytest
from django.test import Client

from memory.models import Fact, Identity, Shopper, Trace, Turn
from shop_assistant.web.models import CheckoutClick
from tests.fixtures.chat_page import Script


def test_looking_stores_nothing(visitor):
    assert visitor.get("/chat/conversation/").json()["asks_consent"]
    assert visitor.get("/chat/news/", after=0).json()["turns"] == []
    assert visitor.get("/chat/cart/").json()["cart"] == []
    assert visitor.get("/memory/").status_code == visitor.post("/chat/conversation/").status_code == 200
    assert not Shopper.objects.exists()


def test_a_first_message_sent_twice_is_stored_once(visitor):
    assert visitor.say("Hello", ref="a")["id"] == visitor.say("Hello", ref="a")["id"]
    assert (Shopper.objects.count(), Turn.objects.count()) == (1, 2)


def test_the_shoppers_token_is_hidden_from_scripts_and_from_the_database(visitor):
    visitor.say("Hello")
    cookie = visitor.client.cookies["shopper"]
    assert cookie["httponly"]
    assert cookie.value not in Identity.objects.get().key


def test_an_outsider_who_knows_the_shoppers_ids_reaches_nothing(visitor, outsider):
    answer = visitor.say("My name is Malee")
    outsider.conversation = visitor.conversation
    for has_acted in (False, True):
        if has_acted:
            outsider.post("/chat/consent/", on="true")
        assert outsider.get("/chat/news/", after=0).json()["turns"] == []
        assert outsider.post(f"/chat/replies/{answer['id']}/rating/", rating=-1).status_code == 404
        assert outsider.post(f"/chat/facts/{answer['remembered'][0]['id']}/undo/").status_code == 404
    assert Trace.objects.get().rating is None
    assert Fact.objects.current().exists()


def test_a_cookie_alone_cannot_post(db):
    client = Client(enforce_csrf_checks=True)
    client.get("/")
    assert client.post("/chat/consent/?conversation=a", {"on": "true"}).status_code == 403
    assert not Shopper.objects.exists()


def test_a_bad_pass_never_falls_back_on_the_cookie(visitor):
    visitor.say("Hello")
    assert visitor.client.get("/chat/conversation/", headers={"Authorization": "Visitor nonsense"}).status_code == 401


def test_without_cookies_the_shopper_is_told_why(db):
    assert "cookies" in Script().get("/chat/conversation/").json()["error"]


@pytest.mark.parametrize("answer", ["true", "false"])
def test_consent_is_asked_once(visitor, answer):
    visitor.post("/chat/consent/", on=answer)
    assert not visitor.post("/chat/conversation/").json()["asks_consent"]
    assert Shopper.objects.get().remember == (answer == "true")


def test_the_cart_stops_at_the_stock_and_says_so(visitor, make_product):
    variant = make_product(stock=1).variants.get().pk
    assert not visitor.post("/chat/cart/", variant=variant).json()["notice"]
    again = visitor.post("/chat/cart/", variant=variant).json()
    assert (again["cart"][0]["quantity"], again["notice"]) == (1, "Sorry, we have no more of that in stock.")
    assert visitor.post("/chat/cart/", variant=variant, quantity=0).json()["cart"] == []


def test_checkout_is_counted_once_and_only_with_a_cart(visitor, make_product):
    visitor.say("Hello")
    visitor.post("/chat/checkout/")
    assert not CheckoutClick.objects.exists()
    visitor.post("/chat/cart/", variant=make_product().variants.get().pk)
    visitor.post("/chat/checkout/")
    visitor.post("/chat/checkout/")
    assert CheckoutClick.objects.count() == 1


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("messages", {"ref": "a", "text": " "}),
        ("messages", {"ref": "a", "text": "ก" * 6000}),
        ("messages", {"ref": "\0", "text": "Hello"}),
        ("messages", {"text": "Hello"}),
        ("consent", {"on": "perhaps"}),
        ("cart", {"variant": "9" * 30}),
        ("cart", {"variant": "\0"}),
    ],
)
def test_bad_input_is_refused_with_a_reason(visitor, path, fields):
    response = visitor.post(f"/chat/{path}/", **fields)
    assert response.status_code == 400
    assert response.json()["error"]
    assert not Turn.objects.exists()
