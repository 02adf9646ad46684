import pytest
from django.urls import reverse

from catalog.writer import refresh


@pytest.fixture(autouse=True)
def ladder(make_product):
    make_product("Oxford Shirt", price=890, description="A classic.\n100% cotton.\nMachine wash cold.")
    make_product("Linen Shirt", price=1290, options={"Size": ["M", "L"]}, specifications={"Material": "French linen"})
    return make_product("บันไดอลูมิเนียม 6 ขั้น", description="พับเก็บง่าย\nรับน้ำหนักได้ 150 กก.\nสูง 180 ซม.")


@pytest.mark.parametrize("question", ["[รับน้ำหนัก|aspect]ได้กี่โล", "what is its [weight limit|aspect]?", "รับน้ำหนักได้กี่โล"])
def test_the_line_that_answers_is_quoted_in_either_language(say, question):
    say("search\t[บันได|item]")
    say("chat.thanks\tthanks")
    reply = say(f"detail\t{question}").reply
    assert "150 กก." in reply
    assert "180" not in reply


def test_positions_go_on_meaning_the_same_cards(say):
    first, second = (offer.product.title for offer in say("search\t[shirts|item]").evidence.offers)
    materials = {"Oxford Shirt": "100% cotton", "Linen Shirt": "French linen"}
    assert materials[first] in say("detail\twhat is [the first one|which] [made of|aspect]?").reply
    assert materials[second] in say("detail\tand [the second|which], what is it [made of|aspect]?").reply


def test_two_products_are_compared_on_the_point_asked(say):
    say("search\t[shirts|item]")
    reply = say("detail.compare\thow do they differ in [material|aspect]?").reply
    assert "Oxford Shirt: 100% cotton" in reply
    assert "Linen Shirt: Material: French linen" in reply


def test_it_is_the_product_whose_page_is_open(say):
    say("search\t[บันได|item]")
    assert "M, L" in say("detail.options\twhich sizes does it come in?", page_product="linen-shirt").reply


def test_a_question_about_the_shop_that_no_article_answers_tries_the_listing(say, make_product):
    make_product("Steam Iron", description="Ceramic plate.\nWarranty: 2 years.")
    say("search\t[steam iron|item]")
    assert "2 years" in say("policy\thow long is the warranty?").reply


def test_silence_is_admitted_and_shown_to_the_admin_until_the_listing_answers(say, ladder, as_admin):
    say("search\t[บันได|item]")
    answer = say("detail\twhere is it [made|aspect], which country?")
    assert "doesn't say" in answer.reply
    assert [choice["label"] for choice in answer.trace.choices] == ["Ask our staff"]
    page = reverse("admin:catalog_product_change", args=[ladder.pk])
    assert "which country?" in as_admin.get(page).text
    ladder.description += "\nผลิตในประเทศไทย"
    ladder.save()
    refresh(ladder)
    assert "which country?" not in as_admin.get(page).text


def test_which_are_free_of_something_shows_only_those(cards, make_product):
    make_product("Wheat Biscuits")
    make_product("Rice Biscuits", description="Gluten-free.")
    assert list(cards("detail\tare any of the [biscuits|item] [gluten-free|aspect]?")) == ["Rice Biscuits"]


def test_what_a_listing_does_not_mention_is_neither_promised_nor_denied(say):
    say("search\t[oxford shirt|item]")
    assert "100% cotton" in say("detail\tis it [cotton|aspect]?").reply
    reply = say("detail\tis it [wool|aspect]?").reply
    assert "doesn't mention wool" in reply
    assert "100% cotton" in reply


def test_with_no_product_in_mind_it_asks_which(say):
    assert "Which product" in say("detail\thow much does it [weigh|aspect]?").reply
