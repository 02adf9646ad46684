import pytest


@pytest.fixture(autouse=True)
def two_shirts_in_the_cart(make_product, send):
    make_product("Linen Shirt", options={"Size": ["M", "L"]}, stock=3)
    make_product("Butter Cookies")
    send("add 2 linen shirts in M to my cart")


@pytest.mark.parametrize(
    ("message", "lines"),
    [
        ("add the butter cookies", {"butter-cookies-1": 1, "linen-shirt-1": 2}),
        ("change it to L", {"linen-shirt-2": 2}),
        ("change it to 3", {"linen-shirt-1": 3}),
        ("remove the shirt", {}),
        ("don't add the cookies", {"linen-shirt-1": 2}),
        ("remove the cookies", {"linen-shirt-1": 2}),
    ],
)
def test_the_cart_changes_only_as_she_says(send, message, lines):
    send(message)
    assert {line.variant.sku: line.quantity for line in send("what's in my cart?").cart.lines} == lines


def test_a_size_that_is_not_in_stock_changes_nothing(send):
    answer = send("change it to XL")
    assert "I changed nothing" in answer.reply
    assert [line.variant.sku for line in answer.cart.lines] == ["linen-shirt-1"]


def test_she_is_told_when_stock_runs_short(send):
    assert "We have only 3" in send("change it to 5").reply
