import pytest

from language.reader import Told, Topic
from shop_assistant.chat.handoff.staff import take
from tests.memory.talking import values

pytestmark = pytest.mark.usefixtures("fully_remembered")


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("tell\tI live in [Phuket|town.me]", "I'll remember that you live in Phuket."),
        ("tell\tแพ้[กุ้ง|allergy.me]กับ[ปู|allergy.me]ค่ะ", "จะจำไว้ว่าคุณลูกค้าแพ้กุ้ง และปูนะคะ"),
        ("tell\t[my brother|person] wears [XL|size.them]", "I'll remember that your brother wears size XL."),
        ("tell\t[my cat|person] is [Mochi|name.them]", "I'll remember that your cat is called Mochi."),
        ("tell.thai\tanswer in Thai please", "จะจำไว้ว่าคุณลูกค้าอยากให้ตอบเป็นภาษาไทยนะคะ"),
        ("tell\tremember [my ID 1103702071811|note.me]", "For your safety, I don't keep ID, card or account numbers."),
    ],
)
def test_a_confirmation_speaks_to_the_shopper(write, line, reply):
    assert write(line).reply == reply


def test_a_pronoun_is_whoever_was_spoken_of_last(write, shopper):
    write("tell\t[my son|person] wears [M|size.them]")
    write("tell\t[my mother|person] wears [L|size.them]")
    assert "your mum is allergic to eggs" in write("tell\t[she|person] can't have [eggs|allergy.them]").reply


def test_lifting_an_allergy_is_said(write, shopper):
    write("tell\t[soy|allergy.me] is bad for me")
    reply = write("tell\tsorry, [peanuts|allergy.me], not [soy|former.me]").reply
    assert "no longer go by this: Allergic to soy" in reply
    assert values(shopper) == ["peanut"]


@pytest.mark.parametrize(("button", "kept"), [(0, ["peanut"]), (1, [])], ids=["yes", "no"])
def test_a_doubtful_allergy_is_left_out_and_asked_about(write, tap, shopper, make_product, button, kept):
    make_product("Peanut Cookies", description="With peanuts.")
    make_product("Butter Cookies", description="Flour and butter.")
    doubtful = Told(Topic.ALLERGY, "peanuts", "peanuts", is_sure=False)
    answer = write("tell search\tpeanuts, hmm. Any [cookies|item]?", told=(doubtful,))
    assert [offer.product.title for offer in answer.evidence.offers] == ["Butter Cookies"]
    assert "I'll remember" not in answer.reply
    assert "peanuts" in tap(answer, button).reply
    assert values(shopper) == kept


def test_a_model_s_reading_does_not_lift_an_allergy(write, shopper):
    write("tell\tI'm allergic to [peanuts|allergy.me]")
    assert "staff will check" in write("tell\t[peanuts|former.me] are fine", reader="some-model").reply
    assert values(shopper) == ["peanut"]


def test_what_is_told_while_staff_hold_the_chat_counts_afterwards(write, shopper, conversation, admin_user):
    take(conversation, staff=admin_user)
    assert write("tell\tI'm allergic to [peanuts|allergy.me]").reply == ""
    assert values(shopper) == ["peanut"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ใส่ไซส์ [L|size.me] ชอบ[สีฟ้า|like.me]ค่ะ", "คุณลูกค้าใส่ไซส์ L และชอบสีฟ้า"),
        ("[he|person]'s in [XL|size.them] [nappies|scope]", "he wears size XL for nappies"),
        ("my [drill|scope] is [12V|size.me]", "you take size 12V for drills"),
    ],
)
def test_a_fact_is_said_back_as_a_person_would(write, line, said):
    assert said in write(f"tell\t{line}").reply
