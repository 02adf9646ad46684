from decimal import Decimal

import pytest

from memory.shoppers import set_consent
from tests.memory.talking import visit

SIZES = {"Size": ["M", "L"], "Colour": ["White", "Cream"]}


@pytest.fixture(autouse=True)
def shelves(make_product):
    make_product("Linen Shirt", price=1290, options=SIZES, category="Shirts")
    make_product("Oxford Shirt", price=890, options=SIZES, category="Shirts", description="All cotton.")
    make_product("Kids Dino Shirt", price=190, options={"Size": ["4Y", "6Y"]}, category="Shirts")
    make_product(
        "Canvas Sneakers", variants=[{"options": {"Size": "42"}, "sale_price": Decimal(400)}], category="Shoes"
    )


def test_follow_ups_keep_the_rest_of_the_request(cards):
    assert cards("search\tany [shirts|item] in [L|size]?").keys() == {"Linen Shirt", "Oxford Shirt"}
    assert cards("refine\tin [cream|colour]?")["Oxford Shirt"] == ["L / Cream"]
    assert cards("refine\tthe [linen|item] one") == {"Linen Shirt": ["L / Cream"]}


def test_a_follow_up_that_names_another_kind_lets_go_of_the_old_request(cards):
    cards("search\t[white|colour] [shirts|item] over [800|minprice]")
    assert list(cards("refine\tand [shoes|item]?")) == ["Canvas Sneakers"]


def test_cheaper_leaves_the_name_and_shows_an_adult_nothing_for_children(cards, say):
    cards("search\t[linen shirt|item]")
    assert list(cards("refine.cheaper\tanything cheaper?")) == ["Oxford Shirt"]
    assert "nothing cheaper" in say("refine.cheaper\teven cheaper?").reply


def test_others_are_not_those_already_seen(cards, say):
    cards("search\t[linen shirt|item]")
    assert list(cards("refine.more\tothers?")) == ["Oxford Shirt"]


def test_what_is_on_sale(cards):
    assert list(cards("search.sale\twhich are on sale?")) == ["Canvas Sneakers"]


def test_the_whole_message_is_searched_when_no_item_was_read(cards):
    assert list(cards("search\thave you got any sneakers for me")) == ["Canvas Sneakers"]


def test_a_price_that_cannot_be_met_is_said_and_the_card_marked(say):
    answer = say("search\t[linen shirt|item] under [690|price]")
    assert "nothing like that for ฿690 or less" in answer.reply
    assert [offer.nearest for offer in answer.evidence.offers] == [True]


def test_what_is_not_sold_gets_no_cards_and_is_counted(say, make_product):
    make_product("USB Microphone", description="Works with any laptop.")
    answer = say("search\tdo you sell [laptops|item]?")
    assert (answer.evidence.offers, answer.trace.unmet_wishes) == ([], ["laptops"])
    assert "we don't sell laptops" in answer.reply


def test_sold_out_is_not_taken_for_not_sold(say, make_product):
    make_product("Wool Scarf", stock=0)
    assert "no scarves in stock" in say("search\t[scarves|item]").reply


def test_a_broad_request_gets_a_question_whose_buttons_narrow_it(say, send, make_product):
    for number in range(12):
        make_product(f"Drill {number}", brand=["Bosch", "Makita"][number % 2], category="Drills")
    answer = say("search\t[drills|item]")
    assert {choice["label"] for choice in answer.trace.choices} == {"Bosch", "Makita"}
    assert {offer.product.brand for offer in send("Makita").evidence.offers} == {"Makita"}


def test_a_gift_asks_for_the_size_and_never_takes_the_shoppers(say, send):
    say("tell\tI wear [M|size.me]")
    assert "What size do they wear?" in say("search\ta [linen shirt|item] for [my brother|recipient]").reply
    assert {variant.options["Size"] for variant in send("L").evidence.offers[0].variants} == {"L"}


def test_a_size_told_with_cards_on_show_changes_them(cards):
    cards("search\t[linen shirt|item]")
    assert cards("tell\tI wear [L|size.me]") == {"Linen Shirt": ["L / White", "L / Cream"]}


def test_the_one_looked_at_last_time(cards, shopper):
    cards("search\t[oxford shirt|item]")
    later = visit(shopper, "later")
    assert list(cards("recall.seen\tthe one I looked at last time", conversation=later)) == ["Oxford Shirt"]


def test_the_same_as_last_time(say, shopper, make_order):
    variant = say("search\tthe [oxford shirt|item] in [M|size] and [white|colour]").evidence.offers[0].variants[0]
    make_order(variants=[variant], customer=shopper.external_id, status="delivered")
    answer = say("add.again\tthe same as last time", conversation=visit(shopper, "later"))
    assert [offer.variants for offer in answer.evidence.offers] == [[variant]]


def test_nobody_is_asked_what_size_of_snack_they_wear(say, make_product):
    make_product("Rice Crackers", category="Snacks", options={"Size": ["S", "L"]})
    answer = say("search\t[rice crackers|item] for [my brother|recipient]")
    assert answer.evidence.offers
    assert "wear" not in answer.reply


def test_what_was_seen_last_time_is_not_answered_from_this_chat(say, shopper):
    set_consent(shopper, remember=False, remember_sensitive=False, source="api")
    say("detail\twhat is the [linen shirt|item] [made of|aspect]?")
    assert "not remembering you" in say("recall.seen\tthe one I looked at last time").reply


def test_the_large_one_of_weights_is_the_heaviest(say, make_product):
    make_product(
        "Potting Soil", variants=[{"options": {"Size": s}, "price": p} for s, p in [("5kg", 60), ("15kg", 150)]]
    )
    say("search\t[potting soil|item]")
    assert [str(line.variant) for line in say("add\tthe [large|size] one").cart.lines] == ["15kg"]


def test_a_size_said_again_in_a_follow_up_is_no_part_of_the_name(say):
    say("search\tany [shirts|item] in [S|size]?")
    assert "shirts S" not in say("detail.options\tdo they come in [green|colour] in size [S|size]?").reply


def test_after_many_products_the_first_one_is_the_one_on_show(cards, say, make_product):
    make_product("Straw Hat", category="Hats")
    make_product("Felt Hat", category="Hats")
    for earlier in ("search\t[shirts|item]", "search\t[hats|item]"):
        cards(earlier)
    assert list(cards("search\t[sneakers|item]")) == ["Canvas Sneakers"]
    assert [line.variant.product.title for line in say("add\t[the first one|which]").cart.lines] == ["Canvas Sneakers"]
