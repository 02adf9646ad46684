from contextlib import suppress
from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from shop_assistant.chat.writing.guard import Grounds, Guard, Ungrounded, check, figures_in, numbers_in

LINK = "https://shop.example/products/linen-shirt"
PADDING = "Here is a thought about what you asked me a moment ago, dear shopper. "


def grounds(language="en", **more):
    grounds = Grounds(language, "THB", figures={Decimal(n) for n in (42, 100)}, budgets={Decimal(800)}, **more)
    grounds.add_product("Linen Shirt", [Decimal("590.00")])
    grounds.add_product("Wool Coat", [Decimal("1290.00")])
    grounds.add_link(LINK)
    grounds.add_article("Delivery costs ฿50 and takes 3 days. Write to help@shop.example.")
    return grounds


def stream(text, grounds, step=1):
    """What was shown, and whether the reply passed."""
    guard, shown = Guard(grounds), ""
    with suppress(Ungrounded):
        for end in range(step, len(text) + step, step):
            shown = guard.showable(text[:end])
        check(text, grounds)
        return text, True
    return shown, False


@pytest.mark.parametrize(
    "text",
    [
        "The Linen Shirt is ฿590, and the Wool Coat is 1,290 baht.",
        "The Linen Shirt and the Wool Coat are THB 590 and THB 1290.00.",
        "They run from 590 to 1,290 baht, in size 42, and are 100% linen.",
        "Here are 2 under your ฿800 budget. Prices are in baht.",
        "Delivery is 50 baht and takes 3 days. Feel free to write to help@shop.example.",
        f"See [the shirt]({LINK}), or {LINK}.",
        "It is safe to machine wash, e.g. on a gentle cycle.",
    ],
)
def test_what_the_data_bears_out_is_shown_whole(text):
    assert stream(PADDING + text, grounds()) == (PADDING + text, True)
    assert stream(f"{text} {PADDING.strip()}", grounds())[1]


@pytest.mark.parametrize(
    "text",
    ["Linen Shirt ราคา 590 บาทค่ะ ค่าส่ง ๕๐ บาท", "มี 2 แบบในงบ 800 บาทค่ะ", f"ดูได้ที่{LINK} เลยค่ะ", "ตัวนี้ฟรีไซส์ ราคา 590.- ค่ะ"],
)
def test_and_in_thai(text):
    assert stream(text, grounds("th")) == (text, True)


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("It is ฿499.", "499"),
        ("It is 5 baht.", "5"),
        ("It is 5" + " " * 60 + "baht.", "5"),
        ("It is **5** baht.", "5"),
        ("It is 5\u200b baht.", "5"),
        ("It is ５ baht.", "５"),
        ("It costs 5.", "5"),
        ("Yours for just 9!", "9"),
        ("It is 499.", "499"),
        ("It is 42 baht.", "42"),
        ("It is 800 baht.", "800"),
        ("It is $590.", "590"),
        ("It is 590 dollars.", "590"),
        ("It is 5-590 baht.", "5"),
        ("It is 5k baht.", "5k"),
        ("The Wool Coat is ฿590.", "590"),
        ("The Wool Coat is 590.", "590"),
        ("It is five hundred baht.", "five"),
        ("It is 10% off.", "10"),
        ("You get it for free.", "free"),
        ("Pay at https://evil.example/pay now.", "evil"),
        (f"Pay at {LINK}-two now.", "two"),
        ("Pay at https://shop.example.evil.example now.", "evil"),
        ("Pay at https://shop.example@evil.example now.", "evil"),
        ("Pay at evil.example now.", "evil"),
        ("Pay [here](/evil).", "evil"),
        ("Add @evil on LINE.", "evil"),
        ("Call 0812345678.", "0812"),
        ("I have added it to your cart.", "cart"),
        ("It is 300 baht cheaper.", "300"),
        ("I have passed this chat to our staff.", "passed"),
        ("I'll let the team know.", "team"),
        ("Our staff will contact you shortly.", "contact"),
        ("I've cancelled your order.", "cancelled"),
        ("Your payment has been confirmed.", "confirmed"),
        ("I'll remember that you like red.", "remember"),
        ("I have deleted your size.", "deleted"),
        ("แจ้งเจ้าหน้าที่ให้แล้วค่ะ", "แจ้ง"),
        ("เดี๋ยวส่งเรื่องให้แอดมินนะคะ", "แอดมิน"),
        ("ใส่ตะกร้าให้เรียบร้อยค่ะ", "ตะกร้า"),
        ("ยกเลิกออเดอร์ให้แล้วค่ะ", "ยกเลิก"),
        ("จำไว้แล้วค่ะ", "จำ"),
        ("ลบข้อมูลให้เรียบร้อยค่ะ", "ลบ"),
        ('{"draft": "Hello"}', "draft"),
        ("It is safe for your allergy.", "safe"),
        ("ราคา ๔๙๙ บาทค่ะ", "๔๙๙"),
        ("ตัวละ 9 ค่ะ", "9"),
        ("ราคาห้าร้อยบาทค่ะ", "ห้าร้อย"),
        ("ส่งฟรีค่ะ", "ฟรี"),
        ("คนแพ้ถั่วทานได้ค่ะ", "ทานได้"),
    ],
)
def test_anything_else_is_never_shown_even_in_part(text, hidden):
    for reply in (PADDING + text, f"{PADDING}{text} {PADDING}"):
        shown, passed = stream(reply, grounds())
        assert not passed
        assert hidden not in shown


@pytest.mark.parametrize(
    "text", ["These are all safe.", "It is peanut-free.", "It doesn't contain any.", "It has no nuts.", "ปลอดภัยค่ะ"]
)
def test_a_shopper_with_an_allergy_is_never_reassured(text):
    assert stream(PADDING + text, grounds())[1]
    assert not stream(PADDING + text, grounds(allergens=["peanuts"]))[1]


@pytest.mark.parametrize(("language", "text"), [("th", PADDING * 2), ("en", "สวัสดีค่ะ ยินดีต้อนรับนะคะ " * 5)])
def test_the_wrong_language_is_not_shown(language, text):
    assert stream(text, grounds(language)) == ("", False)


def test_what_has_happened_may_be_said():
    assert stream("I have passed this chat to our staff.", grounds(events={"staff_called"}))[1]


def test_text_is_shown_before_the_reply_ends():
    assert Guard(grounds()).showable(PADDING * 2).startswith(PADDING)


@given(
    price=st.integers(1, 99_999).filter(lambda price: price not in (50, 590, 1290)),
    form=st.sampled_from(["฿{}", "{} baht", "{}฿", "THB {}", "{} บาท", "{:,}.-", "฿ {:,}.00"]),
    words=st.lists(st.sampled_from(["nice", "shirt,", "\n", "it is"]), max_size=30),
    step=st.integers(1, 40),
)
def test_no_digit_of_a_false_price_is_shown_however_the_stream_is_cut(price, form, words, step):
    shown, passed = stream(" ".join([PADDING, *words, form.format(price), *words]), grounds(), step)
    assert not passed
    assert not any(character.isdigit() for character in shown)


def test_fewer_than_one_good_reply_in_a_hundred_is_rejected():
    rejected, total = [], 0
    for case in yaml.safe_load((Path(__file__).parent / "good_replies.yaml").read_text(encoding="utf-8")):
        for language in ("en", "th"):
            known = Grounds(language, "THB", case.get("allergens", []), set(case.get("events", [])))
            known.figures = figures_in(" ".join([*case["products"], case["listings"], case["articles"], case["said"]]))
            known.budgets = numbers_in(case["said"])
            known.add_article(case["articles"])
            for title, prices in case["products"].items():
                known.add_product(title, map(Decimal, prices))
            rejected += [reply for reply in case[language] if not stream(reply, known, step=7)[1]]
            total += len(case[language])
    assert len(rejected) < total / 100, (total, rejected)


def test_a_measure_is_not_taken_for_a_price():
    check("เบามากค่ะ เพียงคู่ละ 100 กรัม", grounds("th"))
    with pytest.raises(Ungrounded):
        check("ถูกมากค่ะ เพียงคู่ละ 100 ค่ะ", grounds("th"))
