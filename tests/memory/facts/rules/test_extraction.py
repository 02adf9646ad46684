from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from language.lexicon.phrases import phrases
from memory.facts.rules import extract
from memory.shoppers import set_consent
from tests.memory.talking import say, values

pytestmark = pytest.mark.django_db
BANGKOK = ZoneInfo("Asia/Bangkok")


def told(text):
    return [
        " ".join(
            filter(
                None,
                [each.subject and (each.subject.name or each.subject.relation), each.stance, each.value, each.scope],
            )
        )
        for each in extract(text, said_at=timezone.now())
    ]


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("ผมชื่อสมชาย ชอบกาแฟเย็น", ["is สมชาย", "likes iced coffee"]),
        ("I take M in tops and 42 in shoes", ["is m top", "is 42 shoes"]),
        ("ค่าส่งเท่าไหร่คะ ปกติใส่กางเกงเอว 28", ["is 28 bottom"]),
        ("I used to wear M but now I'm an L", ["is l"]),
        ("my brother wears XL and I wear S", ["brother is xl", "is s"]),
        ("แม่แพ้กุ้ง แกไม่ชอบสีดำด้วย", ["mother allergic shrimp", "mother dislikes black"]),
        ("ของเราใส่ M ส่วนของแม่ใส่ XL", ["is m", "mother is xl"]),
        ("the allergist says my son reacts to latex", ["son allergic latex"]),
        ("my son is off dairy", ["son avoids milk"]),
        ("my son wears size 28", ["son is 28"]),
        ("my daughter just turned two", ["daughter is 2y"]),
        ("ชิ้นไหนเกินสองพันไม่ซื้อ", ["is 2000"]),
        ("My cat Mochi is allergic to chicken", ["Mochi allergic chicken"]),
        ("I'm allergic to nuts, eggs and milk", ["allergic nut", "allergic egg", "allergic milk"]),
        ("wool gives me a rash", ["allergic wool"]),
        ("I ate shrimp. My lips swelled", ["allergic shrimp"]),
        ("my son carries an epipen for cashews", ["son allergic cashew"]),
        ("Which sunscreens skip oxybenzone? I come out in bumps from it", ["allergic oxybenzone"]),
        ("Gift for my boss, who is allergic to walnuts", ["boss allergic walnut"]),
        ("did I mention my banana allergy?", ["allergic banana"]),
        ("I can eat nuts, it's my husband who's allergic to them", ["husband allergic nut"]),
        ("อันนี้มีงามั้ย กินทีไรปากบวมทุกที", ["allergic sesame"]),
        ("ลูกชายไม่ได้แพ้แค่นมนะคะ งาก็ด้วย", ["son allergic milk", "son allergic sesame"]),
        ("I'm allergic to quorn", ["allergic quorn"]),
        ("I never wear leather", ["avoids leather"]),
        ("my skin is very dry", ["is dry-skin"]),
        ("I never spend more than 900 baht on shoes", ["is 900 shoes"]),
        ("กินแต่คั่วเข้มครับ", ["only dark-roast"]),
        ("please answer briefly", ["is brief"]),
        ("Remember that I collect on Fridays", ["is i collect on fridays"]),
    ],
)
def test_what_is_told_becomes_a_fact(text, facts):
    assert told(text) == facts


@pytest.mark.parametrize(
    "text",
    [
        "สวัสดีค่ะ",
        "my skin is itchy, any aloe cream?",
        "aloe gel for itchy skin",
        "ginger helps when I feel sick",
        "wool doesn't make me itch at all",
        "nobody here reacts to gluten",
        "I have a food allergy",
        "it's odd that you remember my gym",
        "do your shoes go up to 45?",
        "if I lost weight, I would wear S",
        "ถ้าแพ้กุ้งกินได้ไหม",
        "can people be allergic to wool?",
        "show me black shirts in XL under 800",
        "รอบนี้ขอสีแดงเท่านั้นนะคะ",
        "I love this weather",
        "remember my ID is 1 2345 67890 12 3",
    ],
)
def test_questions_suppositions_and_one_offs_store_nothing(text):
    assert told(text) == []


def test_each_fact_quotes_only_its_own_words():
    assert [each.quote for each in extract("เอว 33 รองเท้าเบอร์ 40 ค่ะ", said_at=timezone.now())] == [
        "เอว 33",
        "รองเท้าเบอร์ 40",
    ]


@pytest.mark.parametrize(
    ("stretch", "last_day"),
    [("this month", 31), ("next week", 20), ("for the next 10 days", 19), ("until Friday", 11)],
)
def test_a_stretch_of_time_counts_from_when_it_was_said_in_the_shops_zone(stretch, last_day):
    late_on_tuesday_in_london = datetime(2026, 12, 8, 20, tzinfo=ZoneInfo("Europe/London"))
    (budget,) = extract(f"nothing over 500 baht {stretch}", said_at=late_on_tuesday_in_london)
    assert budget.kind == "temporary"
    assert budget.expires_at - datetime(2026, 12, last_day, tzinfo=BANGKOK) == timedelta(days=1)


@pytest.mark.parametrize(
    ("first", "second", "left"),
    [
        ("รองเท้าใส่ 43 ค่ะ", "เอ้ย พิมพ์ผิด 38 ค่ะ", ["38"]),
        ("I never wear white", "Sorry, I meant blue", ["blue"]),
        ("my limit is always 4000 baht", "no, 400 not 4000", ["400"]),
        ("I'm vegan", "I'm not vegan any more", []),
        ("I'm allergic to soy", "I love soy", ["soy", "soy"]),
        ("I'm allergic to soy", "and eggs too", ["egg", "soy"]),
        ("I own a teapot", "I sold my teapot", []),
    ],
)
def test_corrections(conversation, shopper, first, second, left):
    set_consent(shopper, remember_sensitive=True, source="api")
    say(conversation, first)
    say(conversation, second)
    assert values(shopper) == left


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from([*sorted(key for key, meaning in phrases().exact.items() if meaning.cues), "42", "?", ","]),
        max_size=9,
    )
)
def test_any_run_of_cue_words_is_read_and_quotes_only_what_was_said(words):
    text = " ".join([*words[:4], "black", *words[4:]])
    assert all(statement.quote in text for statement in extract(text, said_at=timezone.now()))
