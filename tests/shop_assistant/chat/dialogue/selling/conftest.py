import pytest

from tests.fixtures.meanings import labelled, text_of


@pytest.fixture(autouse=True)
def shelves(make_product, selling):
    sizes = {"Size": ["M", "L"], "Colour": ["White", "Blue"]}
    make_product("Linen Shirt", price=590, options=sizes, stock=3)
    make_product("Oxford Shirt", price=890, options=sizes)
    make_product("Green Tea", price=120, stock=10)
    make_product("Peanut Cookies", price=160, description="Ingredients: flour, peanuts.")


@pytest.fixture
def say(send):
    """`say("add", "[2|quantity] [green tea|item]")` is a turn whose message is read exactly so."""

    def say(acts, marked, **more):
        line = f"{acts}\t{marked}"
        return send(text_of(line), meaning=labelled(line), **more)

    return say


@pytest.fixture
def tap(send):
    return lambda answer, label: send(next(each["text"] for each in answer.trace.choices if label in each["label"]))


@pytest.fixture
def cart(shopper):
    return lambda: {line.title: line.quantity for line in shopper.cart_lines.all()}


@pytest.fixture
def billed(say):
    """The answer that shows a bill for two teas, ฿290 with shipping, and asks for a yes."""
    say("add", "[2|quantity] [green tea|item]")
    return say("checkout", "[Mali|addressee] [0812345678|phone] [12 Silom Road, Bangkok 10500|address]")
