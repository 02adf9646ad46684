from datetime import timedelta

import pytest
from django.utils import timezone

from memory.context import count_tokens
from memory.knowledge import articles, indexing
from memory.knowledge.models import Article
from memory.knowledge.search import search


def answer_to(question, **options):
    return next((passage for passage in search(question, limit=3, **options) if passage.confident), None)


def test_a_question_finds_its_article_in_either_language(faq):
    expected = {
        "ส่งไปน่านคิดกี่บาทคะ": "shipping-fee",
        "what do you charge for postage": "shipping-fee",
        "can i pay the driver": "cod",
        "ไม่ชอบ ขอคืนได้ป่าว": "returns",
        "กี่วันได้ของ": "delivery-time",
        "when do you close": "opening-hours",
    }
    assert {question: answer_to(question).slug for question in expected} == expected


def test_what_no_article_covers_gets_no_answer(faq):
    questions = ["มีที่จอดรถมั้ย", "are you hiring", "do you sell guitars", "", "?!", "\x00\ud800", "ก" * 50_000]
    assert [question for question in questions if answer_to(question)] == []


def test_a_shops_only_article_does_not_answer_everything(make_article):
    make_article()
    indexing.embed_pending()
    assert answer_to("can I send it back")
    assert not [question for question in ("do you sell guitars", "วันนี้อากาศดี", "who are you") if answer_to(question)]


@pytest.mark.parametrize(
    "change", [{"status": "draft"}, {"status": "deprecated"}, {"stale_after": timezone.now() - timedelta(days=1)}]
)
def test_an_article_out_of_use_is_never_found(faq, change):
    assert answer_to("Can I return an item?")
    articles.edit(faq["returns"], by="human:pim", **change)
    assert "returns" not in [passage.slug for passage in search("Can I return an item?", limit=10)]


def test_an_article_stops_answering_the_moment_it_goes_stale(make_article, monkeypatch):
    deadline = timezone.now() + timedelta(days=1)
    make_article(stale_after=deadline)
    assert answer_to("Can I return an item?")
    monkeypatch.setattr(timezone, "now", lambda: deadline)
    assert search("Can I return an item?", limit=1) == []


def test_changes_count_at_once_and_before_any_vector(faq, make_article):
    assert "21 days" in answer_to("Can I return an item?").text
    articles.edit(faq["returns"], by="human:pim", body="Within 45 days.")
    make_article("Do you sharpen knives?", "Yes, for 60 baht.")
    assert answer_to("Can I return an item?").text == "Within 45 days."
    assert answer_to("sharpen knives").text == "Yes, for 60 baht."
    Article.objects.filter(slug="returns").delete()
    assert not answer_to("Can I return an item?")


def test_a_translation_answers_in_the_shoppers_language(make_article):
    make_article(translated_title="คืนสินค้าได้ไหม", translated_body="คืนได้ภายใน 21 วัน")
    thai = answer_to("คืนของได้มั้ย")
    assert (thai.title, thai.text, thai.language) == ("คืนสินค้าได้ไหม", "คืนได้ภายใน 21 วัน", "th")
    assert answer_to("can I return it").text == "Within 21 days."
    assert answer_to("return", language="th").language == "th"


def test_only_the_passage_that_answers_is_given(make_article):
    filler = [f"Clause {number}: the shop may change these terms by giving written notice." for number in range(40)]
    make_article("Terms", "\n\n".join([*filler, "## Umbrellas\n\nLost **umbrellas** are kept for 9 days.", *filler]))
    indexing.embed_pending()
    text = search("how long do you keep a lost umbrella", limit=1)[0].text
    assert "Umbrellas\nLost umbrellas are kept for 9 days." in text
    assert count_tokens(text) <= 300


def test_a_search_makes_one_query(faq, django_assert_num_queries):
    search("delivery", limit=5)
    with django_assert_num_queries(1):
        assert len(search("returns", limit=5)) == 5


def test_asking_for_goods_is_not_asking_about_them(faq, make_article):
    make_article("How should I wash a wool jumper?", "By hand, in cold water.")
    indexing.embed_pending()
    assert answer_to("can wool jumpers go in the washing machine")
    assert not answer_to("show me jumpers")


def test_each_heading_of_a_page_is_a_question(faq, make_article):
    make_article("Good to know", "## Parking\n\nBehind the shop.\n\n## Tax invoices\n\nAsk at the till.", slug="page")
    indexing.embed_pending()
    assert answer_to("จอดรถตรงไหน").slug == "page"
