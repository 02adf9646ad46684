import pytest

from memory.models import Conversation, Turn
from memory.turns import forget_turn, open_conversation, store_turn
from tests.memory.talking import at_once, chat, say, tables_holding, values, visit


def test_text_is_cleaned_before_it_is_stored(conversation):
    turn, _ = store_turn(conversation, role="user", text="pay\0 with 4111 1111 1111 1111 \ud800", ref="a\0")
    assert (turn.text, turn.ref) == ("pay with •••• 1111", "a")


def test_a_ref_sent_again_gives_the_first_turn(conversation):
    first, is_new = store_turn(conversation, role="user", text="Hello", ref="r1")
    assert is_new
    assert store_turn(conversation, role="user", text="Hello again", ref="r1") == (first, False)


def test_ids_that_look_like_card_numbers_stay_apart(shopper):
    first, second = visit(shopper, "1000000000001111"), visit(shopper, "2000000000001111")
    assert first != second


def test_a_ref_sent_twice_at_once_is_stored_once(transactional_db, conversation):
    def send():
        return store_turn(Conversation.objects.get(), role="user", text="Hello", ref="r1")[1]

    assert sorted(at_once(send, send, send)) == [False, False, True]


def test_storing_takes_few_queries(conversation, django_assert_max_num_queries):
    chat(conversation, 30)
    with django_assert_max_num_queries(3):
        store_turn(conversation, role="user", text="Do you have socks?")


def test_the_shoppers_language_follows_their_words_and_not_the_reply(conversation):
    say(conversation, "มีเสื้อไหมคะ", reply="Here are some shirts for you.")
    say(conversation, "ok")
    conversation.shopper.refresh_from_db()
    assert conversation.shopper.language == "th"


def test_nothing_is_remembered_from_a_guest_or_a_group(guest_conversation, shopper):
    say(guest_conversation, "I wear size M")
    say(open_conversation(shopper, "family", channel="line", is_group=True), "I wear size M")
    assert not Turn.objects.filter(is_remembered=True).exists()
    assert not Turn.objects.filter(awaits_summary=True).exists()


def test_the_twentieth_message_wakes_a_worker(transactional_db, conversation, broker):
    chat(conversation, 18)
    say(conversation, "Shirts?", reply="Here they are.")
    assert broker.llen("default") == 0
    say(conversation, "Jackets?", reply="Here they are.")
    assert broker.llen("default") == 1


class TestUnsending:
    def test_it_goes_with_its_facts_and_what_it_superseded_returns(self, conversation):
        say(conversation, "I live in Bangkok", days_ago=9)
        forget_turn(say(conversation, "I live in Phuket"))
        assert values(conversation.shopper) == ["bangkok"]
        assert tables_holding("phuket") == []

    @pytest.mark.parametrize("unsent", [0, 1])
    def test_a_fact_the_shopper_also_stated_elsewhere_stays(self, conversation, unsent):
        turns = [say(conversation, "I wear size M", days_ago=2), say(conversation, "My size is M")]
        forget_turn(turns[unsent])
        assert conversation.shopper.facts.current().get().turn == turns[1 - unsent]
