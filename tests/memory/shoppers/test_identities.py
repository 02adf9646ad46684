from memory.models import Shopper
from memory.shoppers import shopper_by_id, shopper_by_identity
from tests.memory.talking import at_once


def test_a_new_shopper_has_agreed_to_nothing(db):
    shopper = shopper_by_id("42")
    assert (shopper.remember, shopper.remember_sensitive) == (False, False)
    assert shopper_by_id("42") == shopper


def test_one_key_on_two_channels_is_two_people(db):
    assert shopper_by_identity("line", "U1") != shopper_by_identity("web", "U1")


def test_simultaneous_first_messages_make_one_shopper(transactional_db):
    found = at_once(*[lambda: shopper_by_identity("line", "U1")] * 4)
    assert set(found) == {Shopper.objects.get()}
