import pytest

from language.reader import Person, Role
from tests.fixtures.meanings import labelled


def told(marked):
    return labelled(f"tell\t{marked}").told


@pytest.mark.parametrize(
    ("marked", "owners"),
    [
        ("[my son|person] can't have [nuts|allergy.them], nor I [milk|allergy.me]", ["my son", None]),
        ("[nuts|allergy.them] make [my son|person] ill", ["my son"]),
        (
            "[my son|person] reacts to [nuts|allergy.them], [egg|allergy.them] and [Ann|person] to [soy|allergy.them]",
            ["my son", "my son", "Ann"],
        ),
        (
            "[my son|person] loves [cars|like.them] but sadly [nuts|allergy.them] make [Ann|person] ill",
            ["my son", "Ann"],
        ),
        ("It's for [my mum|recipient]. She is [70|age.them].", ["my mum"]),
        ("[แม่|person]แพ้[กุ้ง|allergy.them] [พ่อ|person]งด[เค็ม|avoid.them]", ["แม่", "พ่อ"]),
        ("[ลูก|person]ที่บ้านเขาแพ้[กุ้ง|allergy.them] [เพื่อน|person]แนะนำร้านนี้มา", ["ลูก"]),
        ("ที่บ้านแพ้[กุ้ง|allergy.them]", [""]),
    ],
)
def test_whose_fact_it_is(marked, owners):
    assert [fact.about and fact.about.words for fact in told(marked)] == owners


def test_someone_named_twice_is_one_person():
    meaning = labelled("tell search\t[แม่|person]ใส่ [L|size.them] หา[เสื้อ|item]ให้[แม่|recipient]")
    assert meaning.people == (Person("แม่", Role.RECIPIENT),) == (meaning.told[0].about,)


@pytest.mark.parametrize(
    ("marked", "scopes"),
    [
        ("[เสื้อ|scope][L|size.me] [รองเท้า|scope][42|size.me]", ["เสื้อ", "รองเท้า"]),
        ("[L|size.me] in [shirts|scope], [42|size.me] in [shoes|scope]", ["shirts", "shoes"]),
        ("my [shoe|scope] size is [42|size.me] and I'm an [L|size.me] in [shirts|scope]", ["shoe", "shirts"]),
        ("I like [navy|like.me] and [grey|like.me] for [suits|scope]", ["suits", "suits"]),
        ("[42|size.me] in [shoes|scope] and I hate [pink|dislike.me]", ["shoes", ""]),
        ("[42|size.me] in [shoes|scope], allergic to [latex|allergy.me]", ["shoes", ""]),
    ],
)
def test_scopes(marked, scopes):
    assert [fact.scope for fact in told(marked)] == scopes


def test_a_duration_holds_for_its_list_and_not_for_an_allergy_beside_it():
    facts = told("allergic to [nuts|allergy.me], and off [sugar|avoid.me] and [milk|avoid.me] [this week|until]")
    assert [fact.until for fact in facts] == ["", "this week", "this week"]


@pytest.mark.parametrize(
    ("marked", "quotes"),
    [
        ("Hello! [Almonds|allergy.me] send me to the ER. Any [snacks|item]?", ["Almonds send me to the ER"]),
        ("I wear [M|size.me] and I hate [pink|dislike.me]", ["I wear M", "and I hate pink"]),
        ("สวัสดีค่ะ หนูแพ้[กุ้ง|allergy.me]ค่ะ มี[ขนม|item]ไหม", ["หนูแพ้กุ้งค่ะ"]),
        ("แพ้ [กุ้ง|allergy.me] ค่ะ", ["แพ้ กุ้ง"]),
        ("ใส่ไซส์ [M|size.me] ค่ะ", ["ใส่ไซส์ M ค่ะ"]),
    ],
)
def test_a_quote_holds_one_fact(marked, quotes):
    assert [fact.quote for fact in told(marked)] == quotes


def test_a_fact_told_twice_counts_once():
    assert len(told("I love [linen|like.me]. [Linen|like.me] forever")) == 1


@pytest.mark.parametrize(("marked", "value"), [("Size M", "M"), ("ไซส์80", "80"), ("เบอร์ 42", "42"), ("size", "size")])
def test_the_word_size_is_no_part_of_a_size(marked, value):
    assert [fact.value for fact in told(f"[{marked}|size.me]")] == [value]
