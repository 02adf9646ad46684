import pytest

from memory.extraction.proposals import Proposal, Proposals, statements_from
from memory.turns import store_turn
from tests.memory.talking import say


def proposed(turn, quote, value, stance="likes", kind="preference"):
    return statements_from(Proposals(facts=[Proposal(quote=quote, kind=kind, stance=stance, value=value)]), turn)


@pytest.mark.parametrize(
    ("text", "quote", "value", "stance"),
    [
        ("Linen is my weakness", "I love wool", "wool", "likes"),
        ("Linen is my weakness", "Linen is my weakness", "wool", "likes"),
        ("Linen is my weakness", "Linen is my weakness", "linen", "allergic"),
        ("Linen is my weakness", "Linen is my weakness", "linen", "dislikes"),
        ("Linen is my weakness", "", "linen", "likes"),
        ("I don't love wool", "love wool", "wool", "likes"),
        ("Would I love wool?", "I love wool", "wool", "likes"),
        ("If I lived in Norway, I'd love wool", "I'd love wool", "wool", "likes"),
        ("ไม่ชอบผ้าไหม", "ชอบผ้าไหม", "ผ้าไหม", "likes"),
        ("I washed my wool jumper", "I washed my wool jumper", "wool", "avoids"),
    ],
)
def test_what_her_words_do_not_bear_out_is_dropped(conversation, text, quote, value, stance):
    turn, _ = store_turn(conversation, role="user", text=text)
    assert proposed(turn, quote, value, stance) == []


@pytest.mark.parametrize("text", ["My brother is mad about linen", "My brother is visiting. He is mad about linen"])
def test_whom_it_is_about_comes_from_the_message(conversation, text):
    turn, _ = store_turn(conversation, role="user", text=text)
    [statement] = proposed(turn, "mad about linen", "linen")
    assert statement.subject.relation == "brother"
    assert statement.quote in text


def test_a_span_that_the_rules_have_read_is_left_to_them(conversation):
    turn = say(conversation, "I love green tea. Linen is my weakness.")
    assert proposed(turn, "I love green tea", "tea", "only") == []
    assert len(proposed(turn, "Linen is my weakness", "linen")) == 1
