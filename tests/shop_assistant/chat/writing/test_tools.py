import pytest

from tests.fixtures.meanings import labelled, text_of
from tests.fixtures.model_server import calls, choice, says


@pytest.fixture
def use(send, linen_shirt, model_server):
    """Has the model call a tool while answering. Gives what the tool told it, and the answer."""
    model_server.provider()

    def use(call, then=None, line="search\tDo you have a [linen shirt|item]?"):
        model_server.script(call, says(then or choice() + "Here you are."))
        given = send(text_of(line), meaning=labelled(line))
        result = model_server.requests[-1]["messages"][-1]
        assert result["role"] == "tool"
        return result["content"], given

    return use


def test_what_a_search_finds_may_be_chosen_and_its_prices_quoted(use, make_product):
    make_product("Wool Coat", price=1290, category="Coat")
    _, given = use(calls("search_shop", product="wool coat"), choice([2, 1]) + "The Wool Coat is ฿1,290.")
    assert given.reply == "The Wool Coat is ฿1,290."
    assert [offer.product.title for offer in given.evidence.offers] == ["Wool Coat", "Linen Shirt"]


def test_a_search_cannot_get_round_an_allergy(use, send, make_product):
    make_product("Peanut Cookies", category="Cookies")
    send("I am allergic to peanuts", meaning=labelled("tell\tI am allergic to [peanuts|allergy.me]"))
    assert "Peanut Cookies" not in use(calls("search_shop", product="peanut cookies"))[0]


def test_nor_round_todays_price_limit(use, make_product):
    make_product("Wool Coat", price=1290, category="Coat")
    make_product("Rain Coat", price=550, category="Coat")
    found, _ = use(calls("search_shop", product="coat"), line="search\ta [shirt|item] under [600|price]")
    assert ("Rain Coat" in found, "Wool Coat" in found) == (True, False)


def test_an_article_that_it_finds_may_be_cited(use, faq):
    _, given = use(calls("search_shop", policy="ค่าจัดส่งเท่าไหร่"), choice([1], [1]) + "Delivery is ฿50.")
    assert given.reply == "Delivery is ฿50."
    assert [source["slug"] for source in given.evidence.sources] == ["shipping-fee"]


@pytest.mark.parametrize("call", [calls("empty_cart"), calls("search_shop", product=[1]), calls("search_shop")])
def test_a_wrong_call_is_told_so(use, call):
    assert "error" in use(call)[0]
