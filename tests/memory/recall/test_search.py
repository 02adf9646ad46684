from datetime import timedelta

import pytest
from django.utils import timezone

from language.embeddings import embed_query
from memory.models import Fact, Mention, Turn
from memory.recall import recall, recall_turns
from tests.fixtures.model_server import refuses

SMALL_TALK = ["Do you deliver on Sundays?", "I paid by bank transfer", "สะสมแต้มยังไงคะ", "Thanks, that is all for now"]


def found(shopper, query, limit=5, **options):
    return [turn.text for turn in recall_turns(shopper, query, limit=limit, **options)]


def state(turn, quote, **dates):
    now = timezone.now()
    fact = Fact.objects.create(shopper=turn.shopper, valid_from=now, last_said_at=now, **dates)
    Mention.objects.create(fact=fact, turn=turn, quote=quote)


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("My cat is called Mochi", "what was my cat called?"),
        ("แมวที่บ้านชื่อข้าวปั้น", "จำได้มั้ยคะว่าแมวเราชื่ออะไร"),
        ("ชอบกาแฟเย็น", "กาแฟ"),
        ("แมวที่บ้านชื่อข้าวปั้น", "what was my cat called?"),
        ("I play the violin", "which musical instrument?"),
    ],
)
def test_a_turn_is_found_by_words_or_meaning(shopper, said, text, query):
    said(shopper, *SMALL_TALK[:2], text, *SMALL_TALK[2:])
    assert found(shopper, query, 1) == [text]


def test_an_answer_is_found_by_its_question(shopper, said):
    said(shopper, *SMALL_TALK)
    (question,) = said(shopper, "What is your dog's name?", role="assistant")
    said(shopper, "Biscuit", conversation=question.conversation)
    assert found(shopper, "my dog's name", 1) == ["Biscuit"]


def test_a_named_time_picks_between_like_turns(shopper, said):
    said(shopper, "I ordered green tea", days_ago=35)
    said(shopper, "I ordered black tea", days_ago=1)
    said(shopper, *SMALL_TALK, days_ago=100)
    assert found(shopper, "which tea did I order last month?", 1) == ["I ordered green tea"]
    assert found(shopper, "which tea did I order yesterday?", 1) == ["I ordered black tea"]


def test_another_shoppers_turns_are_never_found(shopper, other_shopper, said):
    said(other_shopper, "My cat is called Mochi")
    assert found(shopper, "cat") == []


def test_turns_that_are_not_remembered_stay_in_their_conversation_and_crowd_out_nothing(shopper, said):
    private = said(shopper, *[f"peanut allergy {number}" for number in range(12)], is_remembered=False)
    said(shopper, "I like tea")
    assert found(shopper, "peanut allergy", 1) == ["I like tea"]
    assert "peanut" in found(shopper, "peanut allergy", 1, conversation=private[0].conversation)[0]


def test_nothing_is_remembered_while_paused_or_into_a_group(shopper, said):
    said(shopper, "I like tea")
    assert found(shopper, "tea", conversation=shopper.conversations.create(label="group", is_group=True)) == []
    shopper.paused = True
    assert found(shopper, "tea") == []


def test_role_and_the_asking_turn_narrow_the_search(shopper, said):
    said(shopper, "We have oolong tea", role="assistant")
    _, asking = said(shopper, "I like tea", "which tea do I like?")
    assert found(shopper, asking.text, role=Turn.Role.USER, asked_in=asking) == ["I like tea"]


def test_an_outdated_statement_does_not_come_back(shopper, said):
    both, trip = said(shopper, "I wear size M and love linen", "Off to Sapporo next week")
    said(shopper, "Noted, size M", role="assistant", conversation=both.conversation, reply_to=both)
    state(both, "I wear size M", ended_at=timezone.now())
    state(both, "love linen", expires_at=timezone.now() + timedelta(1))
    state(trip, trip.text, expires_at=timezone.now())
    assert found(shopper, "size") == ["… and love linen"]
    assert recall(shopper, "Sapporo", limit=1, with_outdated=True)[0].turn.text == trip.text


def test_words_alone_do_while_there_are_no_vectors(shopper, said, use_endpoint):
    said(shopper, "I like tea")
    said(shopper, "My cat is called Mochi", embedded=False)
    assert found(shopper, "Mochi", 1) == ["My cat is called Mochi"]
    use_endpoint().default = refuses(500)
    assert found(shopper, "cat") == ["My cat is called Mochi"]


@pytest.mark.parametrize("query", ["", "?", "\x00\ud800", "ก" * 20_000, "31 February 2599"], ids=range(5))
def test_any_query_gets_an_answer(shopper, said, query):
    said(shopper, "I like tea", "…")
    assert set(found(shopper, query)) <= {"I like tea", "…"}


def test_a_search_of_an_unchanged_history_takes_one_query(shopper, said, django_assert_num_queries):
    said(shopper, *SMALL_TALK * 5)
    found(shopper, "delivery")
    with django_assert_num_queries(1):
        assert len(found(shopper, "payment", 10, vector=embed_query("payment"))) == 10


def test_a_query_leaves_nothing_in_the_shared_cache(shopper, said, broker):
    said(shopper, "I like tea")
    assert found(shopper, "her peanut allergy")
    assert broker.keys() == []


def test_a_turn_that_came_since_the_last_search_is_found(shopper, said):
    said(shopper, *SMALL_TALK)
    found(shopper, "delivery")
    said(shopper, "My dog is called Biscuit")
    assert found(shopper, "dog", 1) == ["My dog is called Biscuit"]
