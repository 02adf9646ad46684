import pytest

from language.reader import Act, Kind, Meaning

SHIRT = "Linen Shirt - M / White"


@pytest.fixture(autouse=True)
def filled(say, shelves):
    say("add", "[2|quantity] [linen shirts|item] [M|size] [white|colour]")
    say("add", "[3|quantity] [green tea|item]")


@pytest.mark.parametrize(
    ("acts", "message", "left"),
    [
        ("cart.remove", "เอาออกอัน[นึง|quantity]", {SHIRT: 2, "Green Tea": 2}),
        ("cart", "don't remove it", {SHIRT: 2, "Green Tea": 3}),
        ("cart.remove", "remove it", {SHIRT: 2}),
        ("cart.remove", "drop the [shirts|item]", {"Green Tea": 3}),
        ("cart.remove", "drop [the first|which]", {"Green Tea": 3}),
        ("cart.remove", "drop the [cookies|item]", {SHIRT: 2, "Green Tea": 3}),
        ("cart.remove", "a shirt too many, take [one|quantity] off", {SHIRT: 1, "Green Tea": 3}),
        ("cart.set", "make it [5|quantity]", {SHIRT: 2, "Green Tea": 5}),
        ("cart.set", "just [1|quantity] [shirt|item]", {SHIRT: 1, "Green Tea": 3}),
        ("cart.swap", "the [shirt|item] in [L|size] instead", {"Linen Shirt - L / White": 2, "Green Tea": 3}),
        ("cart.swap", "make it [blue|colour]", {"Linen Shirt - M / Blue": 2, "Green Tea": 3}),
        ("cart.swap", "the [shirt|item] in [red|colour] instead", {SHIRT: 2, "Green Tea": 3}),
        ("cart.swap", "[cookies|item] instead", {SHIRT: 2, "Peanut Cookies": 3}),
        ("cart.swap", "not [white|colour], [blue|colour]", {"Linen Shirt - M / Blue": 2, "Green Tea": 3}),
        ("cart.remove add", "drop the [tea|item], add [cookies|item]", {SHIRT: 2, "Peanut Cookies": 1}),
        ("cart.clear", "empty my cart", {}),
    ],
)
def test_the_cart_ends_up_as_meant(say, cart, acts, message, left):
    say(acts, message)
    assert cart() == left


def test_the_cart_is_not_emptied_on_a_guess(send, say, cart):
    assert "Shall I empty it?" in send("hmm", meaning=Meaning({Act.CART: 0.7}, frozenset([Kind.CLEAR]))).reply
    say("no", "no")
    assert len(cart()) == 2


def test_which_of_two_like_lines_is_asked(say, tap, cart):
    say("add", "a [linen shirt|item] [L|size] [blue|colour]")
    tap(say("cart.remove", "remove the [linen shirt|item]"), "M / White")
    assert cart() == {"Green Tea": 3, "Linen Shirt - L / Blue": 1}
