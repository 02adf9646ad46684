import pytest

from memory import purchases
from memory.forgetting import forget_facts
from memory.profiles import summarise
from memory.shoppers import link_customer, set_consent
from tests.memory.talking import say, values


@pytest.fixture
def product(make_product):
    return make_product()


@pytest.fixture
def buy(make_order, product):
    def place(number="#1", **fields):
        order = make_order(number, variants=product.variants.all()[:1], **fields)
        purchases.follow_changed_orders()
        return order

    return place


def test_an_order_under_the_shoppers_id_feeds_their_facts_and_profile(shopper, other_shopper, buy, product):
    buy(customer="malee")
    assert (values(shopper), values(other_shopper)) == ([product.handle], [])
    assert shopper.facts.get().target.name == product.title
    assert product.title in summarise(shopper).summary
    assert purchases.pending_count() == 0


def test_a_typed_email_links_nothing_and_a_verified_one_does(shopper, conversation, buy):
    order = buy(email="malee@example.com")
    say(conversation, "My email is malee@example.com")
    assert not purchases.orders_of(shopper).exists()
    link_customer(shopper, email=" Malee@Example.com")
    assert list(purchases.orders_of(shopper)) == [order]
    assert shopper.facts.filter(kind="purchase").count() == 1


def test_orders_with_no_customer_belong_to_no_one(guest, buy):
    buy()
    link_customer(guest, email="")
    assert not purchases.orders_of(guest).exists()


def test_purchases_wait_for_the_shoppers_consent(guest, buy, product):
    link_customer(guest, email="guest@example.com")
    buy(email="guest@example.com")
    assert not guest.facts.exists()
    set_consent(guest, remember=True, source="web")
    assert values(guest) == [product.handle]


def test_a_cancelled_order_is_no_purchase(shopper, buy):
    buy(customer="malee")
    buy(customer="malee", status="cancelled")
    assert values(shopper) == []


def test_a_forgotten_purchase_stays_forgotten_when_the_order_ships(shopper, buy):
    buy(customer="malee")
    forget_facts(shopper.facts.all())
    buy(customer="malee", status="shipped")
    assert values(shopper) == []
