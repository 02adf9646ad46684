import pytest
from django.utils import timezone

from catalog.models import Variant
from sales import steps
from sales.models import Bill
from shop_assistant.chat.bills.notices import keep_bills_current
from shop_assistant.chat.handoff.models import Handoff

NEW_ADDRESS = "send it to [9 Nimman Road, Chiang Mai 50200|address]"


@pytest.fixture
def placed(billed, say):
    return say("yes", "yes").bill


def tea_in_stock():
    return Variant.objects.get(product__title="Green Tea").stock


def test_saying_that_it_is_paid_calls_staff_and_marks_nothing_paid(placed, say):
    answer = say("paid", "โอนแล้วค่ะ")
    assert (answer.bill.status, Handoff.objects.get().reason) == ("payment_claimed", "payment")
    assert "payment being checked" in say("order", "where is my order?").reply


@pytest.mark.parametrize(
    ("acts", "reason"), [("paid", "payment"), ("order.cancel", "order"), ("order.change", "order")]
)
def test_with_no_bill_staff_are_called_with_the_reason(say, acts, reason):
    assert say(acts, "about my order").handoff
    assert Handoff.objects.get().reason == reason


@pytest.mark.parametrize(("answer", "status", "stock"), [("yes", "cancelled", 10), ("no", "awaiting_payment", 8)])
def test_cancelling_is_confirmed_first(placed, say, answer, status, stock):
    assert placed.number in say("order.cancel", "cancel it").reply
    assert (say(answer, answer).bill.status, tea_in_stock()) == (status, stock)


def test_another_orders_number_does_not_cancel_this_one(placed, say):
    assert say("order.cancel", "cancel [SO-9|order]").handoff


def test_the_address_can_be_changed_until_it_is_paid(placed, say):
    say("order.change", "can I change the address?")
    assert say("checkout", NEW_ADDRESS).bill.postcode == "50200"
    steps.mark_paid(placed)
    answer = say("order.change", "send it to [1 Beach Road, Phuket 83000|address]")
    assert (answer.handoff, answer.bill.postcode) == (True, "50200")


def test_changing_the_items_makes_it_a_bill_to_agree_to_again(placed, say, tap, cart):
    tap(say("cart.remove", "remove [one|quantity]"), "Yes")
    assert (cart(), tea_in_stock()) == ({"Green Tea": 2}, 10)
    say("cart.remove checkout", "remove [one|quantity] and check out")
    bill = say("yes", "yes").bill
    assert (bill.number, bill.status, bill.total) == (placed.number, "awaiting_payment", 170)


def test_the_way_to_pay_can_be_asked_for_again(placed, say):
    assert "0812345678" in say("checkout.transfer", "which account?").reply


def test_expiry_is_told_once_and_returns_the_stock_once(placed, conversation):
    Bill.objects.update(pay_by=timezone.now())
    for _ in range(2):
        keep_bills_current()
    assert (conversation.turns.filter(text__contains="not paid in time").count(), tea_in_stock()) == (1, 10)


def test_a_cancelled_order_is_found_by_its_number_and_phone(placed, say, guest_conversation):
    steps.cancel(placed, by=Bill.CancelledBy.STAFF)
    say("order", f"[track|order] {placed.number}", conversation=guest_conversation)
    assert "cancelled" in say("order", "0812345678", conversation=guest_conversation).reply


def test_a_look_up_needs_the_contact_and_does_not_reveal_that_an_order_exists(say, make_order):
    make_order("#1001", email="mali@example.com", status="shipped", tracking_number="TH123")
    assert "order number" in say("order", "where is my order?").reply
    for number in ("1001", "2002"):
        assert say("order", f"order [{number}|order] wrong@example.com").reply.startswith("I couldn't match")
    assert "TH123" in say("order", "order [#1001|order] mali@example.com").reply


def test_a_mistyped_number_does_not_hide_the_shoppers_own_order(placed, say):
    assert "email or phone" in say("order", "track [CHAT-77|order]").reply
    assert placed.number in say("order", "where is my order?").reply
