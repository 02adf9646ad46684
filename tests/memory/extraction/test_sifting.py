import pytest

from memory.extraction.sifting import may_hold_fact


@pytest.mark.parametrize(
    "text",
    [
        "Linen is my weakness",
        "My mum is mad about orchids. Do you have any?",
        "I took up bouldering last spring",
        "ผมเลี้ยงผึ้งอยู่ที่บ้าน",
        "แม่ชอบกล้วยไม้มาก",
    ],
)
def test_a_remark_about_her_or_hers_is_read(text):
    assert may_hold_fact(text)


@pytest.mark.parametrize(
    "text",
    [
        "Hi there!",
        "Thanks, bye",
        "Do you have jackets?",
        "I'm looking for a jacket",
        "Where is my order?",
        "Add the second one to my cart",
        "I want to talk to a person",
        "สวัสดีค่ะ",
        "ค่าส่งเท่าไหร่คะ",
        "ผมอยากได้เสื้อยืด",
        "",
    ],
)
def test_greetings_questions_and_errands_cost_no_call(text):
    assert not may_hold_fact(text)
