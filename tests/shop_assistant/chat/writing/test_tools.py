import pytest

from memory.models import Fact
from memory.turns import open_conversation, store_turn
from sales.models import CartLine
from tests.fixtures.model_server import calls, refuses, says

ASK = "Do you have a linen shirt?"


@pytest.fixture
def use(send, linen_shirt, model_server):
    """Has the model call a tool while answering. Gives what the tool told it, and the answer."""
    provider = model_server.provider(role="off")

    def use(call, then="Here you are.", text=ASK, **more):
        type(provider).objects.filter(pk=provider.pk).update(role="main")
        model_server.script(call, says(then) if isinstance(then, str) else then)
        given = send(text, **more)
        result = model_server.requests[-1]["messages"][-1]
        assert result["role"] == "tool"
        return result["content"], given

    return use


def test_a_search_becomes_the_cards_and_its_prices_may_be_quoted(use, make_product):
    make_product("Wool Coat", price=1290, category="Coat")
    _, given = use(calls("search_products", query="wool coat"), "The Wool Coat is ฿1,290.")
    assert given.reply == "The Wool Coat is ฿1,290."
    assert [offer.product.title for offer in given.evidence.offers] == ["Wool Coat"]


def test_a_search_cannot_get_round_an_allergy(use, send, make_product):
    make_product("Peanut Cookies", category="Cookies")
    send("I am allergic to peanuts")
    assert "Peanut Cookies" not in use(calls("search_products", query="peanut cookies"))[0]


def test_a_cart_change_repeated_by_the_next_provider_is_made_once(use, linen_shirt, second_model_server):
    second_model_server.provider(role="backup")
    add = calls("set_cart_quantity", variant=linen_shirt.variants.get().pk, quantity=2)
    second_model_server.script(add, says("I added two to your cart, ฿1,180 in all."))
    _, given = use(add, refuses(500))
    assert given.reply == "I added two to your cart, ฿1,180 in all."
    assert [line.quantity for line in given.cart.lines] == [2]


def test_only_what_was_offered_can_go_in_the_cart(use, make_product):
    other = make_product("Garden Hose", category="Hose").variants.get()
    assert "error" in use(calls("set_cart_quantity", variant=other.pk, quantity=1))[0]
    assert not CartLine.objects.exists()


def test_an_order_is_found_only_with_details_that_the_shopper_typed(use, conversation, make_order):
    make_order("#1001", email="nok@example.com", tracking_number="TH123")
    look_up = calls("order_status", number="1001", contact="nok@example.com")
    assert "TH123" not in use(look_up)[0]
    store_turn(conversation, role="user", text="1001 nok@example.com")
    assert "TH123" in use(look_up)[0]


def test_her_own_orders_need_no_details(use, make_order):
    make_order("#1", customer="malee", tracking_number="HERS")
    make_order("#2", customer="somchai", tracking_number="HIS")
    result, _ = use(calls("order_status", customer="somchai"))
    assert "HERS" in result
    assert "HIS" not in result


def test_memory_is_searched_for_this_shopper_only(use, send, shopper, other_shopper):
    send("My cat is called Mochi", conversation=open_conversation(shopper, "old", channel="api"))
    send("My cat is called Tiger", conversation=open_conversation(other_shopper, "old", channel="api"))
    result, _ = use(calls("search_memory", query="cat", user_id="somchai"))
    assert "Mochi" in result
    assert "Tiger" not in result


def test_a_fact_is_saved_only_from_her_own_words(use):
    save = calls("save_memory", kind="preference", stance="likes", value="pastel", quote="pastel makes my day")
    assert "error" in use(save)[0]
    assert not Fact.objects.exists()
    _, given = use(save, text=f"Honestly pastel makes my day. {ASK}")
    assert given.evidence.remembered == [Fact.objects.get(author="model")]


@pytest.mark.parametrize(
    "call", [calls("erase_everyone"), calls("search_products"), calls("set_cart_quantity", variant="x")]
)
def test_a_bad_call_is_explained_and_the_turn_goes_on(use, call):
    result, given = use(call)
    assert "error" in result
    assert given.reply == "Here you are."
