from dataclasses import replace

import pytest

from language.reader.meaning import Act
from tests.fixtures.meanings import labelled, text_of


@pytest.fixture
def read_as(send, make_product):
    make_product("Tote Bag")

    def send_line(line, confidence=1.0, guesses=()):
        meaning = labelled(line)
        meaning = replace(meaning, acts=dict.fromkeys(meaning.acts, confidence), guesses=guesses)
        return send(text_of(line), meaning=meaning)

    return send_line


@pytest.mark.parametrize(
    ("line", "confidence", "guesses"),
    [
        ("recall\twhat [bags|item] have you got for me", 0.6, ()),
        ("chat\tcould do with a [bag|item]", 0.7, ()),
        ("add\ta [bag|item] in my colour", 0.55, ()),
        ("search\tfancy a new bag", 0.4, (Act.SEARCH, Act.CHAT)),
    ],
)
def test_an_unlikely_act_that_names_a_product_shows_it(read_as, line, confidence, guesses):
    answer = read_as(line, confidence, guesses)
    assert [offer.product.title for offer in answer.evidence.offers] == ["Tote Bag"]
    assert answer.cart.lines == []


@pytest.mark.parametrize(
    ("line", "confidence", "guesses"),
    [
        ("chat\tmy [bag|item] came today", 1.0, ()),
        ("chat\tcould do with a [holiday|item]", 0.7, ()),
        ("recall\twhat did I ask about [bags|item]", 0.9, ()),
        ("complain\tthe [bag|item], well", 0.4, (Act.COMPLAIN, Act.SEARCH)),
    ],
)
def test_other_messages_get_no_cards(read_as, line, confidence, guesses):
    assert read_as(line, confidence, guesses).evidence.offers == []


@pytest.mark.parametrize(("act", "guesses"), [("haggle", ()), ("policy", (Act.POLICY, Act.HAGGLE))])
def test_an_article_that_answers_goes_before_a_question_or_a_refusal(read_as, make_article, act, guesses):
    make_article("Is there a student discount?", "Students get 8% off.")
    assert "8% off" in read_as(f"{act}\tis there a student discount?", 0.45, guesses).reply


def test_a_removal_with_no_item_read_takes_the_line_that_the_message_names(read_as, make_product):
    make_product("Straw Hat")
    read_as("add\tone [tote bag|item]")
    read_as("add\tone [straw hat|item]")
    assert [line.variant.product.title for line in read_as("cart.remove\tremove the bag").cart.lines] == ["Straw Hat"]


def test_delete_it_all_keeps_the_question_about_erasing_open(read_as, shopper):
    read_as("tell\tI live in [Phuket|town.me]")
    read_as("forget.all\terase everything about me")
    assert "Shall I erase everything" in read_as("cart.clear\tdelete it all").reply
    assert shopper.facts.filter(forgotten_at=None).exists()
    read_as("yes\tyes")
    assert not shopper.facts.filter(forgotten_at=None).exists()
