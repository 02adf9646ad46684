from memory.erasure import erase
from memory.knowledge import gaps
from memory.knowledge.search import search


def test_questions_are_grouped_by_meaning_and_ranked_by_shoppers(ask_in_vain):
    for _ in range(4):
        ask_in_vain("Do you sell guitars?", who="keen")
    ask_in_vain("is there parking", who="a")
    ask_in_vain("มีที่จอดรถไหม", who="b")
    ask_in_vain("where can I leave my car, is there a car park", who="c", unanswered=False, rating=-1)
    ask_in_vain("Can you sharpen my knife?", who="a")
    ask_in_vain("could you sharpen a kitchen knife", who="b")
    ask_in_vain("thanks", unanswered=False, rating=1)
    assert [(gap.typical.text, gap.shoppers, gap.thumbs_down) for gap in gaps.ranked()] == [
        ("มีที่จอดรถไหม", 3, 1),
        ("Can you sharpen my knife?", 2, 0),
        ("Do you sell guitars?", 1, 0),
    ]


def test_a_phrasing_closes_its_gap_and_is_answered_next_time(faq, ask_in_vain):
    turn = ask_in_vain("furoshiki?")
    gaps.add_to(faq["gift-wrap"], turn, gaps.ranked()[0].turn_ids, by="human:pim")
    assert gaps.ranked() == []
    best = search("furoshiki?", limit=1)[0]
    assert (best.slug, best.confident) == ("gift-wrap", True)


def test_a_gap_goes_with_its_shopper(ask_in_vain):
    settled = ask_in_vain("Do you sell guitars?")
    gaps.settle([settled.pk])
    ask_in_vain("is there parking")
    erase(settled.shopper)
    assert gaps.ranked() == []


def test_questions_about_different_places_or_products_stay_apart(ask_in_vain):
    for text in (
        "Do you ship to Laos?",
        "ส่งไปลาวไหม",
        "Do you ship to Japan?",
        "warranty on bags?",
        "warranty on shoes?",
    ):
        ask_in_vain(text)
    assert sorted(len(gap.askings) for gap in gaps.ranked()) == [1, 1, 1, 2]
