import pytest

from memory.knowledge import indexing
from memory.knowledge.search import search

ARTICLES = {
    "abroad": ("Do you ship overseas?", "We ship to Japan and Singapore for 900 baht."),
    "returns": ("Can I return an item?", "Yes, within 14 days with the receipt."),
    "warranty": ("Is there a warranty?", "Shoes are covered for 6 months against loose soles."),
    "paying": ("How can I pay?", "By card, PromptPay or cash on delivery."),
    "hours": ("When are you open?", "Every day from 10:00 to 19:00."),
}


def answer_to(question):
    return next((passage.slug for passage in search(question, limit=1) if passage.confident), None)


@pytest.fixture
def shop_faq(make_article):
    for slug, (title, body) in ARTICLES.items():
        make_article(title, body, slug=slug)
    indexing.embed_pending()


def test_an_article_answers_only_what_it_covers(shop_faq):
    expected = {
        "Do you ship to Phuket?": None,
        "ส่งไปเชียงใหม่ได้ไหมคะ": None,
        "Do you ship to Australia?": None,
        "Do you ship to Japan?": "abroad",
        "ส่งไปโอซาก้าได้ไหม": "abroad",
        "Can I get a tax invoice?": None,
        "Can I return a dress?": "returns",
        "Is there a warranty on bags?": None,
        "Is there a warranty on sneakers?": "warranty",
        "Do you take cash on delivery?": "paying",
    }
    assert {question: answer_to(question) for question in expected} == expected


def test_the_article_that_covers_the_place_is_chosen(shop_faq, make_article):
    make_article("What does shipping cost?", "50 baht anywhere in Thailand.", slug="domestic")
    make_article("Do you ship to other countries?", "Yes, worldwide, from 1,500 baht.", slug="world")
    indexing.embed_pending()
    assert answer_to("How much to ship to Phuket?") == "domestic"
    assert answer_to("Do you ship to Australia?") == "world"


def test_an_article_on_shipping_abroad_does_not_cover_a_town_by_naming_its_country(make_article):
    make_article("Do you ship outside Thailand?", "We ship to Laos and Japan for 650 baht.", slug="abroad")
    make_article(*ARTICLES["returns"], slug="returns")
    indexing.embed_pending()
    questions = ["Do you ship to Phuket?", "ส่งภูเก็ตไหม", "Do you ship outside Thailand?"]
    assert [answer_to(question) for question in questions] == [None, None, "abroad"]
