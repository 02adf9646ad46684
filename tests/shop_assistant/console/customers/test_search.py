import pytest

from memory.turns import store_turn
from sales.models import Bill
from shop_assistant.console.customers.search import customers_known_as


@pytest.mark.parametrize("query", ["สมศรี", "0812345678", "081-234-5678", "+66 81 234 5678", "C1001"])
def test_by_what_is_on_an_order(shopper, other_shopper, query):
    Bill.objects.create(shopper=shopper, number="C1001", name="สมศรี ใจดี", phone="081 234 5678")
    Bill.objects.create(shopper=other_shopper, name="Anan", phone="0899999999")
    assert customers_known_as(query) == {shopper.pk}


def test_by_a_phone_number_in_a_message(conversation):
    store_turn(conversation, role="user", text="Call me on 081 234 5678")
    assert customers_known_as("0812345678") == {conversation.shopper_id}


@pytest.mark.parametrize(
    ("query", "is_found"), [("{}", True), ("#{}", True), ("Visitor {}", True), ("parcel {}", False)]
)
def test_by_number(guest, query, is_found):
    assert (guest.pk in customers_known_as(query.format(guest.pk))) == is_found
