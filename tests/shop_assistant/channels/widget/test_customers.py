import hmac
import time

import pytest

from memory.models import Identity, Shopper
from memory.purchases import orders_of
from shop_assistant.channels.widget.customers import log_in, verified_customer
from shop_assistant.web.visitors import Visitor

BROWSER = Visitor("widget", token="a" * 32)


def claim(customer="42", age=0, email="", secret="secret"):
    signed_at = str(int(time.time()) - age)
    signature = hmac.new(secret.encode(), f"{customer}:{signed_at}:{email}".encode(), "sha256").hexdigest()
    return {"customer": customer, "signed_at": signed_at, "email": email, "signature": signature}


def test_a_fresh_signature_names_the_customer():
    assert verified_customer("secret", **claim(age=60)).customer == "42"


@pytest.mark.parametrize(
    ("signed", "changed"),
    [
        ({"age": 5 * 3600}, {}),
        ({"age": -3600}, {}),
        ({"secret": "guess"}, {}),
        ({"customer": "4:2"}, {}),
        ({}, {"customer": "43"}),
        ({}, {"email": "someone@example.com"}),
        ({}, {"signed_at": "soon"}),
        ({}, {"signature": "ลายเซ็น"}),
    ],
)
def test_any_other_names_nobody(signed, changed):
    assert verified_customer("secret", **{**claim(**signed), **changed}) is None


def test_a_lost_secret_is_not_an_empty_key():
    assert verified_customer("", **claim(secret="")) is None


def test_logging_in_alone_stores_nobody(db):
    log_in(Visitor("widget", customer="42"), BROWSER)
    assert not Shopper.objects.exists()


def test_the_browsers_token_does_not_open_the_account_it_joined(shopper):
    BROWSER.enrol().conversations.create(label="before")
    log_in(Visitor("widget", customer=shopper.external_id), BROWSER)
    assert shopper.conversations.get().label == "before"
    assert BROWSER.find() is None


def test_a_visit_that_belongs_to_another_account_stays_there(shopper, conversation):
    Identity.objects.create(shopper=shopper, channel="widget", key=BROWSER.key)
    log_in(Visitor("widget", customer="42"), BROWSER)
    assert shopper.conversations.get() == conversation


def test_a_signed_email_gives_the_shopper_its_orders(shopper, make_order):
    order = make_order(email="malee@example.com")
    log_in(Visitor("widget", customer=shopper.external_id, email="Malee@example.com"), BROWSER)
    assert list(orders_of(shopper)) == [order]
