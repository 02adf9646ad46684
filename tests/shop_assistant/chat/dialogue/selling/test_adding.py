import pytest

from catalog.models import Variant
from tests.memory.talking import visit


def test_interest_and_then_taking_it_are_one_purchase(say, cart):
    say("search", "มี[green tea|item]ไหม")
    say("add", "สนใจค่ะ")
    say("add", "cf")
    assert cart() == {"Green Tea": 1}


def test_a_list_adds_what_is_clear_and_asks_about_the_rest_with_buttons(say, tap, cart):
    asked = say("add", "[2|quantity] [green tea|item], [3|quantity] [linen shirts|item], [1|quantity] [drill|item]")
    assert (cart(), "couldn't find “drill”" in asked.reply) == ({"Green Tea": 2}, True)
    tap(tap(asked, "L"), "Blue")
    assert cart() == {"Green Tea": 2, "Linen Shirt - L / Blue": 3}


def test_which_product_is_asked_and_the_quantity_is_kept(say, tap, cart):
    tap(say("add", "[2|quantity] [shirts|item] in [white|colour] [M|size]"), "Oxford")
    assert cart() == {"Oxford Shirt - M / White": 2}


def test_a_remembered_size_is_not_asked_for(say, cart, shopper):
    say("tell", "I wear [L|size.me] in [shirts|scope]")
    say("add", "a [blue|colour] [oxford shirt|item]", conversation=visit(shopper, "later"))
    assert cart() == {"Oxford Shirt - L / Blue": 1}


def test_a_sold_out_size_is_not_replaced_unasked(say, cart):
    Variant.objects.filter(options__Size="L").update(stock=0)
    assert "don't have exactly that" in say("add", "[2|quantity] [linen shirt|item] [L|size] [white|colour]").reply
    assert cart() == {}
    say("add", "[M|size] then")
    assert cart() == {"Linen Shirt - M / White": 2}


def test_a_bare_option_answers_the_question_however_it_is_read(say, cart):
    say("add", "an [oxford shirt|item] in [M|size]")
    say("refine", "[blue|colour]")
    assert cart() == {"Oxford Shirt - M / Blue": 1}


def test_stock_caps_a_quantity_and_says_so(say, cart):
    assert "only 3" in say("add", "[5|quantity] [linen shirts|item] [M|size] [white|colour]").reply
    assert cart() == {"Linen Shirt - M / White": 3}


@pytest.mark.parametrize(("answer", "held"), [("yes", {"Peanut Cookies": 1}), ("no", {})])
def test_an_allergen_is_added_only_after_a_warning(say, cart, answer, held):
    say("tell", "I'm allergic to [peanuts|allergy.me]")
    assert ("⚠ Peanut Cookies" in say("add", "[peanut cookies|item] please").reply, cart()) == (True, {})
    say(answer, answer)
    assert cart() == held


def test_a_number_that_answers_the_question_is_a_size(say, cart, make_product):
    make_product("Frying Pan", options={"Size": ["24 cm", "28 cm"]})
    say("add", "a [frying pan|item]")
    say("add", "[28|quantity] then")
    assert cart() == {"Frying Pan - 28 cm": 1}


def test_a_product_named_twice_over_is_added_once(say, cart):
    answer = say("add", "a [shirt|item], the [oxford|item] in [M|size] [white|colour]")
    assert (cart(), answer.evidence.offers) == ({"Oxford Shirt - M / White": 1}, [])


def test_a_title_read_as_two_items_is_one_product(say, cart, make_product):
    make_product("Crunchy Soy Beans")
    make_product("Crunchy Oat Bars")
    say("add", "[2|quantity] [Crunchy|item] [Oat Bars|item]")
    assert cart() == {"Crunchy Oat Bars": 2}


def test_a_sku_read_as_a_size_is_found(say, cart):
    Variant.objects.filter(product__title="Green Tea").update(sku="GT-150G")
    say("add", "cf [GT-150G|size]")
    assert cart() == {"Green Tea": 1}


def test_an_allergen_ordered_by_name_is_warned_of_and_not_replaced(say, cart, make_product):
    make_product("Coconut Cookies", description="Baked in a peanut-free kitchen. No peanuts.")
    say("tell", "I'm allergic to [peanuts|allergy.me]")
    asked = say("add", "เอา[คุกกี้ถั่วลิสง|item]")
    assert ("⚠ Peanut Cookies" in asked.reply, cart()) == (True, {})
    assert asked.trace.choices[-1]["label"] == "ยังก่อน"


def test_a_yes_does_not_drop_the_question_of_which_one(say, tap, cart):
    say("add", "an [oxford shirt|item] in [M|size]")
    asked = say("yes", "confirm")
    assert "Once you have chosen" in asked.reply
    tap(asked, "Blue")
    assert cart() == {"Oxford Shirt - M / Blue": 1}
