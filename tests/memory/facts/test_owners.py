import pytest

from memory.facts.current import current_facts
from memory.facts.wording import describe
from memory.shoppers import set_consent
from tests.fixtures.meanings import labelled, text_of


@pytest.fixture
def after(send, shopper):
    """What is known after these messages, of which those with no act are told."""
    set_consent(shopper, remember_sensitive=True, source="api")

    def talk(*messages):
        for line in (each if "\t" in each else f"tell\t{each}" for each in messages):
            send(text_of(line), meaning=labelled(line))
        return sorted(map(describe, current_facts(shopper)))

    return talk


BROTHER, SON = "[my brother|person] wears [L|size.them]", "[my son|person] is allergic to [milk|allergy.them]"
ASIDE = "chat.thanks\tthanks"


@pytest.mark.parametrize(
    ("messages", "known"),
    [
        ([BROTHER, "oops, [XL|size.me]"], ["Brother: size XL"]),
        ([BROTHER, "and I'm [M|size.me]"], ["Brother: size L", "Size M"]),
        ([BROTHER, "ส่วนเรา [M|size.me]"], ["Brother: size L", "Size M"]),
        ([BROTHER, ASIDE, "[M|size.me] please"], ["Brother: size L", "Size M"]),
        ([SON, ASIDE, "it's [egg|allergy.me], not [milk|former.me]"], ["Son: allergic to egg"]),
        ([SON, "[milk|former.me] is fine"], ["Son: allergic to milk"]),
        ([SON, "I react to [egg|allergy.me], not [milk|former.me]"], ["Allergic to egg", "Son: allergic to milk"]),
        (
            [SON, "[the doctor|person] says it's [egg|allergy.them] for [him|person], not [milk|former.them]"],
            ["Son: allergic to egg"],
        ),
    ],
)
def test_a_change_that_names_nobody_is_for_whoever_had_the_old_value(after, messages, known):
    assert after(*messages) == known


def test_in_a_baby_shop_a_new_size_is_the_babys(after, make_product):
    make_product("Night Nappies")
    told = "[he|person] is in [L|size.them] [nappies|scope]"
    assert after(told, ASIDE, "growth spurt, [XL|size.me] now") == ["Little one: nappy size XL"]


@pytest.mark.parametrize(
    "other",
    [
        "[my friend|person]'s [baby|person] wears [S|size.them]",
        "[my friend|person] came, and her [baby|person] wears [S|size.them]",
        "[เพื่อน|person]เพิ่งคลอด [ลูก|person]เขาใส่ [S|size.them]",
    ],
)
def test_a_friends_baby_is_not_the_shoppers(after, other):
    assert after("[my baby|person] wears [L|size.them]", other) == ["Friend's little one: size S", "Little one: size L"]


@pytest.mark.parametrize("again", ["my skin is really [dry|trait.me]", "sorry, [dry|trait.me]"])
def test_a_bare_word_is_read_with_its_clause_or_with_what_it_corrects(after, again):
    assert after("I have [oily skin|trait.me]", again) == ["Dry skin"]
