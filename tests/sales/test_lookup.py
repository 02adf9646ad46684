from datetime import timedelta

import pytest
from django.utils import timezone

from memory.models import Shopper
from sales import lookup
from sales.attempts import TooManyAttempts
from sales.lookup import find_order
from sales.models import Attempt


@pytest.fixture(autouse=True)
def order(make_order):
    return make_order("#1001", email="Mali@example.com", phone="+66 81 234 5678")


@pytest.mark.parametrize("contact", ["MALI@example.com ", "081-234-5678", "๐๘๑๒๓๔๕๖๗๘", "+66812345678"])
def test_a_number_with_its_email_or_phone(order, guest, contact):
    assert find_order(number="1001", contact=contact, shopper=guest) == order


@pytest.mark.parametrize("contact", ["", "5678", "niran@example.com", "0912345678", "0812345678@example.com"])
def test_any_other_contact_finds_nothing(guest, contact):
    assert find_order(number="1001", contact=contact, shopper=guest) is None


def test_an_order_with_no_contact_matches_nobody(make_order, guest):
    make_order("#1002")
    assert find_order(number="1002", contact="", shopper=guest) is None


def test_the_guesses_of_strangers_do_not_lock_its_owner_out(order, guest):
    for _ in range(12):
        assert find_order(number="1001", contact="x@example.com", shopper=Shopper.objects.create()) is None
    assert find_order(number="1001", contact="mali@example.com", shopper=guest) == order


def test_an_order_from_the_chat_is_found_by_the_phone_on_its_bill(bill, guest):
    assert find_order(number=bill.number.lower(), contact="0812345678", shopper=guest) == bill.order


def test_one_shopper_is_stopped_for_an_hour(guest, order):
    for number in range(lookup.MISSES_BY_SHOPPER):
        find_order(number=str(number), contact="x@example.com", shopper=guest)
    with pytest.raises(TooManyAttempts):
        find_order(number="1001", contact="mali@example.com", shopper=guest)
    Attempt.objects.update(at=timezone.now() - timedelta(minutes=61))
    assert find_order(number="1001", contact="mali@example.com", shopper=guest) == order


def test_one_address_is_stopped():
    def guess(number):
        find_order(number=str(number), contact="x@example.com", shopper=Shopper.objects.create(), address="203.0.113.9")

    for number in range(lookup.MISSES_BY_ADDRESS):
        guess(number)
    with pytest.raises(TooManyAttempts):
        guess(77)
