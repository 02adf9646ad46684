"""Whole conversations with the composer, for what the scenario files cannot express."""

import pytest

from memory.models import Conversation
from tests.fixtures.meanings import labelled
from tests.memory.talking import tables_holding, values, visit


@pytest.fixture(autouse=True)
def shelves(make_product):
    sizes = {"Size": ["M", "L"], "Colour": ["White", "Blue"]}
    make_product("Linen Shirt", price=1290, options=sizes, description="Pure linen.", stock=3)
    make_product("Oxford Shirt", price=890, options=sizes, description="All cotton.")
    make_product("Butter Cookies", price=140, description="Ingredients: flour, butter. Peanut-free.")
    make_product("Choc Cookies", price=160, description="May contain peanuts.")


def titles(answer):
    return [offer.product.title for offer in answer.evidence.offers]


def test_each_card_says_why_and_the_reply_says_what_was_remembered(send, shopper):
    assert "size L" in send("I wear L in shirts").reply
    answer = send("show me shirts", conversation=visit(shopper, "later"))
    assert {reason for offer in answer.evidence.offers for reason in offer.reasons} == {"Top size L"}


def test_an_allergy_says_what_was_left_out_and_never_that_a_product_is_safe(send):
    answer = send("I'm allergic to peanuts. Any cookies?")
    assert titles(answer) == ["Butter Cookies"]
    assert "left out anything that lists peanuts" in answer.reply
    reply = send("is it safe for me?").reply
    assert "check the label" in reply
    assert "safe" not in reply


@pytest.mark.parametrize(("reply", "kept"), [("yes", ["peanut"]), ("no", []), ("ok, show me cookies", [])])
def test_an_allergy_is_kept_only_after_a_plain_yes(send, shopper, reply, kept):
    assert "May I keep" in send("I'm allergic to peanuts").reply
    send(reply)
    shopper.refresh_from_db()
    assert values(shopper) == kept


def test_without_consent_a_size_holds_for_one_conversation(send, guest, guest_conversation):
    send("I wear L", conversation=guest_conversation)
    sizes = [
        {
            variant.options["Size"]
            for offer in send("shirts?", conversation=each).evidence.offers
            for variant in offer.variants
        }
        for each in (guest_conversation, visit(guest, "later"))
    ]
    assert sizes == [{"L"}, {"M", "L"}]


def test_forgetting_a_person_leaves_the_shoppers_name_nowhere(send, shopper):
    send("my girlfriend Marisol wears M")
    send("I wear L")
    send("forget everything I told you about Marisol")
    assert (values(shopper), tables_holding("Marisol")) == (["l"], [])


def test_undo_brings_back_the_earlier_size(send, shopper):
    send("I wear M")
    send("I wear L now")
    send("undo", meaning=labelled("forget.last\tundo"))
    assert values(shopper) == ["m"]


def test_a_standing_instruction_sets_the_language(send, shopper):
    send("ตอบเป็นภาษาอังกฤษนะคะ")
    assert send("มีเสื้อเชิ้ตไหม", conversation=visit(shopper, "later")).trace.language == "en"


def test_three_failures_in_a_row_call_staff(send):
    asked = ["Is there parking?", "Do you run classes?", "Is there wifi?"]
    assert [send(question, meaning=labelled(f"policy\t{question}")).handoff for question in asked] == [
        False,
        False,
        True,
    ]


def test_a_group_chat_uses_no_memory(send, shopper):
    send("I wear L")
    group = Conversation.objects.create(shopper=shopper, label="group", is_group=True)
    assert "size L" not in send("what do you know about me?", conversation=group).reply


def test_an_ok_to_one_product_is_checked_before_it_fills_the_cart(send):
    send("oxford shirt, M, blue", meaning=labelled("search\t[oxford shirt|item], [M|size], [blue|colour]"))
    assert send("ok", meaning=labelled("yes\tok")).cart.lines == []
    assert [line.quantity for line in send("Add it to my cart").cart.lines] == [1]
