from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import connection, transaction
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from catalog.models import Order, Shop, Variant
from memory.erasure import erase
from memory.models import Conversation, Shopper
from memory.shoppers import set_consent
from sales import maintenance, steps
from sales.cart import add_to_cart, read_cart
from sales.drafts import cart_and_bill, open_draft
from sales.editing import edit, reopen
from sales.errors import BillChanged, SaleError
from sales.models import Bill, DiscountCode, Selling
from sales.paying import promptpay_text
from tests.fixtures.sales import RECIPIENT, draft, place_order


def stock():
    return Variant.objects.get().stock


def newcomer():
    return Conversation.objects.create(shopper=Shopper.objects.create(), label="first")


def test_agreeing_holds_the_stock_and_empties_the_cart(bill):
    assert (bill.status, bill.total, stock(), read_cart(bill.shopper).lines) == ("awaiting_payment", 1230, 3, [])
    assert "54071230.00" in promptpay_text(bill)
    assert Order.objects.values_list("number", "status", "total").get() == (bill.number, "pending", 1230)
    with pytest.raises(SaleError):
        steps.agree(bill, version=bill.version)


@pytest.mark.parametrize("change", [{"price": 600}, {"stock": 1}, {"stock": 0}])
def test_a_change_of_price_or_stock_is_seen_first(conversation, variant, selling, change):
    bill = draft(conversation, variant, 2)
    Variant.objects.update(**change)
    with pytest.raises(BillChanged):
        steps.agree(bill, version=bill.version)
    assert (Bill.objects.get().status, Order.objects.exists()) == ("draft", False)


def test_cancelling_returns_the_stock_once(bill):
    steps.cancel(bill, by=Bill.CancelledBy.SHOPPER)
    with pytest.raises(SaleError):
        steps.cancel(bill, by=Bill.CancelledBy.STAFF)
    assert (stock(), Order.objects.get().status) == (5, "cancelled")


def test_an_unpaid_bill_expires_and_late_money_revives_it(bill):
    assert not maintenance.overdue_bills()
    Bill.objects.update(pay_by=timezone.now())
    steps.expire(maintenance.overdue_bills().get())
    assert stock() == 5
    steps.mark_paid(bill)
    assert (bill.status, stock()) == ("paid", 3)


def test_a_claimed_payment_waits_for_staff_however_long(bill):
    steps.claim_paid(bill)
    Bill.objects.update(pay_by=timezone.now())
    assert (bill.status, maintenance.overdue_bills().exists()) == ("payment_claimed", False)


def test_cash_on_delivery_has_its_fee_and_its_limit(conversation, variant, selling):
    Selling.objects.update(cod_limit=1000)
    assert draft(conversation, variant, payment="cod").total == 660
    assert draft(conversation, variant, payment="cod").payment == "transfer"
    bill = place_order(conversation, variant, -1, payment="cod")
    assert (bill.status, bill.pay_by, promptpay_text(bill)) == ("confirmed", None, None)
    steps.pack(bill)
    with pytest.raises(SaleError):
        steps.cancel(bill, by=Bill.CancelledBy.SHOPPER)


def test_a_number_that_an_imported_order_has_is_not_reused(conversation, variant, make_order):
    bill = draft(conversation, variant)
    theirs = make_order(f"#{bill.number.lower()}")
    steps.agree(bill, version=bill.version)
    assert (bill.number, Order.objects.count()) == (f"{theirs.key}-2", 2)


def test_a_bill_keeps_its_currency(bill):
    Shop.objects.update(currency="USD")
    steps.mark_paid(bill)
    assert (bill.money(bill.total), Order.objects.get().currency) == ("฿1,230", "THB")


def test_a_new_price_needs_a_new_yes_but_a_new_address_does_not(bill):
    edit(bill, version=bill.version, phone="0899999999")
    assert bill.status == "awaiting_payment"
    with pytest.raises(BillChanged):
        edit(bill, version=bill.version - 1, phone="0811111111")
    edit(bill, staff_discount=Decimal(100))
    assert (bill.status, bill.total, bill.phone, stock()) == ("draft", 1130, "0899999999", 5)
    steps.agree(bill, version=bill.version)
    assert (Order.objects.values_list("status", "total").get(), stock()) == (("pending", 1130), 3)


def test_a_discount_by_staff_lapses_when_the_order_shrinks(conversation, variant):
    assert draft(conversation, variant, 2, staff_discount=Decimal(500)).discount == 500
    assert draft(conversation, variant, -1).discount == 0


def test_a_bill_follows_what_an_import_says_of_its_order(bill):
    Order.objects.update(status="shipped", tracking_number="TH1")
    maintenance.follow_order(maintenance.bills_behind_their_orders().get())
    assert Bill.objects.values_list("status", "tracking_number").get() == ("shipped", "TH1")
    assert not maintenance.bills_behind_their_orders()


def test_erasure_keeps_an_address_only_until_the_parcel_is_there(bill, conversation, variant):
    steps.cancel(ended := place_order(conversation, variant), by=Bill.CancelledBy.STAFF)
    draft(conversation, variant)
    erase(bill.shopper)
    assert dict(Bill.objects.values_list("pk", "name")) == {bill.pk: "Mali", ended.pk: ""}
    steps.mark_paid(bill)
    steps.ship(bill, tracking_number="TH1")
    Bill.objects.update(shipped_at=timezone.now() - timedelta(days=31))
    maintenance.drop_unneeded_details()
    assert set(Bill.objects.values_list(*Bill.FIELDS, "tracking_number")) == {("",) * 5}
    assert Order.objects.values_list("total", "customer", "tracking_number").get(bill=bill) == (1230, "", "")


def test_an_address_is_saved_only_with_consent(bill, guest_conversation, variant):
    place_order(guest_conversation, variant)
    assert (bill.shopper.addresses.get().recipient, guest_conversation.shopper.addresses.exists()) == (RECIPIENT, False)
    set_consent(bill.shopper, remember=False, source="web")
    assert not bill.shopper.addresses.exists()


def test_one_shopper_cannot_flood_the_shop(conversation, variant, monkeypatch):
    monkeypatch.setattr(steps, "ORDERS_AN_HOUR_BY_SHOPPER", 1)
    place_order(conversation, variant)
    with pytest.raises(SaleError, match="a lot of orders"):
        place_order(conversation, variant)


def test_no_cart_and_no_bill_cost_one_query(conversation, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert cart_and_bill(conversation)[1] is None


ACTIONS = [
    "add",
    "add",
    "look",
    "look",
    "agree",
    "agree",
    "agree",
    "remove",
    "price",
    "shipping",
    "cancel",
    "reopen",
    "pay",
]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 1), st.integers(1, 3)), min_size=10, max_size=20))
def test_an_order_is_what_was_on_screen_and_stock_is_conserved(variant, selling, actions):
    with transaction.atomic():
        conversations = [newcomer(), newcomer()]
        screens = [seen(draft(each, variant, 2)) for each in conversations]
        for action, who, number in actions:
            with suppress(SaleError):
                screens[who] = act(action, conversations[who], screens[who], variant, number)
            held = Bill.objects.placed().exclude(status="cancelled").values_list("lines__quantity", flat=True)
            assert 0 <= stock() == 5 - sum(held)
        transaction.set_rollback(True)


def seen(bill):
    return bill, bill.version, (bill.total, list(bill.lines.values_list("quantity", "price")))


def act(action, conversation, screen, variant, number):
    bill, version, shown = screen
    if action == "look":
        return seen(open_draft(conversation, **RECIPIENT))
    {
        "add": lambda: add_to_cart(conversation.shopper, variant, number),
        "remove": lambda: add_to_cart(conversation.shopper, variant, -number),
        "price": lambda: Variant.objects.update(price=100 * number),
        "shipping": lambda: Selling.objects.update(shipping_fee=10 * number),
        "agree": lambda: steps.agree(bill, version=version),
        "cancel": lambda: steps.cancel(bill, by=Bill.CancelledBy.SHOPPER),
        "reopen": lambda: reopen(bill),
        "pay": lambda: steps.mark_paid(bill),
    }[action]()
    if action == "agree":
        assert seen(Bill.objects.get(pk=bill.pk))[2] == shown
    return screen


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("in_stock", "uses", "orders"), [(1, None, 1), (3, 2, 2)])
def test_simultaneous_orders_oversell_neither_stock_nor_a_code(variant, selling, in_stock, uses, orders):
    Variant.objects.update(stock=in_stock)
    code = DiscountCode.objects.create(code="TEN", percent=10, max_uses=uses)

    def agree(bill):
        with suppress(SaleError):
            steps.agree(bill, version=bill.version)
        connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(agree, [draft(newcomer(), variant, code=code) for _ in range(4)]))
    assert (Order.objects.count(), code.uses, stock()) == (orders, orders, in_stock - orders)
