import pytest

from tests.memory.talking import tables_holding


@pytest.fixture(autouse=True)
def told(send):
    send("I wear size L")
    send("I love linen")


@pytest.mark.parametrize(
    ("message", "left"),
    [
        ("forget my size", 1),
        ("ลืมไซส์ของฉันไปเลย", 1),
        ("forget everything about me", 0),
        ("I always forget my size", 2),
        ("did you forget my size?", 2),
    ],
)
def test_only_what_she_asks_to_have_forgotten_goes(send, shopper, message, left):
    send(message)
    kept = list(shopper.facts.stated().values_list("value", flat=True))
    assert len(kept) == left
    assert ("linen" in kept) == bool(left)


def test_forget_that_means_what_was_last_saved(send):
    assert "forgotten" in send("forget that").reply
    assert tables_holding("love linen") == []
    assert tables_holding("I wear size L")


def test_giving_up_on_a_purchase_erases_nothing(send, shopper):
    send("I'm allergic to peanuts, any snacks?")
    send("too pricey, forget it")
    assert shopper.facts.stated().count() == 3


def test_taking_back_a_message_spares_what_she_told_before_it(send, shopper):
    send("I'm in the middle of a divorce")
    send("pretend I never said that")
    assert tables_holding("divorce") == []
    assert shopper.facts.stated().count() == 2


@pytest.mark.parametrize(
    ("message", "left"), [("About my son's asthma: please don't keep that", {"peanut"}), ("forget my son", set())]
)
def test_one_thing_about_someone_goes_without_the_rest(send, shopper, message, left):
    send("my son is allergic to peanuts")
    send("my son has asthma")
    send(message)
    assert set(shopper.facts.stated().exclude(subject=None).values_list("value", flat=True)) == left
