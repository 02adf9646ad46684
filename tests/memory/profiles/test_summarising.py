from datetime import timedelta

import pytest
from django.utils import timezone

from memory.forgetting import forget_facts
from memory.models import Shopper
from memory.profiles import current_profile, due_shopper_ids, summarise, summarise_if_due
from tests.fixtures.model_server import refuses, says
from tests.memory.talking import age, at_once, chat, say, tables_holding


def covered(shopper):
    summarise_if_due(shopper)
    return list(shopper.profiles.order_by("pk").values_list("turns_covered", flat=True))


def test_every_twenty_of_the_shoppers_messages_and_on_going_idle(shopper, conversation):
    for _ in range(19):
        say(conversation, "Do you have jackets?")
    assert (list(due_shopper_ids()), covered(shopper)) == ([], [])
    chat(conversation, 4)
    assert (list(due_shopper_ids()), covered(shopper)) == ([shopper.pk], [20])
    assert (list(due_shopper_ids()), covered(shopper)) == ([], [20])
    age(shopper, minutes=31)
    assert (list(due_shopper_ids()), covered(shopper)) == ([shopper.pk], [20, 23])


def test_a_guest_gets_no_profile(guest, guest_conversation):
    chat(guest_conversation, 20)
    assert (list(due_shopper_ids()), summarise(guest)) == ([], None)


def test_it_is_composed_from_facts_and_topics_in_the_shoppers_language(shopper, conversation):
    say(conversation, "I hate wool")
    say(conversation, "ค่าส่งเท่าไหร่คะ มีเสื้อยืดไหม")
    chat(conversation, 2, "ขอบคุณค่ะ")
    say(conversation, "thanks")
    summary = summarise(shopper).summary
    assert all(word in summary for word in ("ขนสัตว์", "เสื้อยืด", "ส่ง", "เคยถาม"))
    assert not any(letter.isascii() and letter.isalpha() for letter in summary)


@pytest.mark.parametrize("with_model", [False, True])
def test_workers_racing_make_one_version(transactional_db, shopper, conversation, model_server, with_model):
    chat(conversation, 20)
    if with_model:
        model_server.provider()
    at_once(*[lambda: summarise_if_due(Shopper.objects.get())] * 4)
    assert (covered(shopper), len(model_server.requests)) == ([20], with_model)


class TestWithAModel:
    @pytest.fixture(autouse=True)
    def _provider(self, db, model_server):
        model_server.provider()

    def test_it_folds_new_messages_into_the_last_version(self, shopper, conversation, model_server):
        model_server.script(says("Keeps asking about jackets."), says("Asks about jackets and socks."))
        chat(conversation, 20)
        summarise_if_due(shopper)
        chat(conversation, 20, "Any socks?")
        assert covered(shopper) == [20, 40]
        assert current_profile(shopper).summary == "Asks about jackets and socks."
        prompt = model_server.requests[1]["messages"][1]["content"]
        assert "Keeps asking about jackets." in prompt
        assert "Do you have jackets?" not in prompt

    def test_it_is_not_shown_what_is_over_or_not_to_be_kept(self, shopper, conversation, model_server):
        say(conversation, "I live in Phuket", days_ago=2)
        say(conversation, "I live in Bangkok")
        say(conversation, "I'm allergic to peanuts")
        summarise(shopper)
        prompt = str(model_server.requests)
        assert ("Bangkok" in prompt, "Phuket" in prompt, "peanut" in prompt) == (True, False, False)

    @pytest.mark.parametrize(
        "reply",
        [
            refuses(500),
            says(""),
            says('{"summary": "Wears M"}'),
            says("ลูกค้าใส่ไซส์ M"),
            says("She wears size XL."),
            says("She wears M and is allergic to shrimp."),
            says("She wears M and spends 5,000 a month."),
        ],
    )
    def test_the_composer_steps_in_for_a_failure_or_an_invention(self, shopper, conversation, model_server, reply):
        model_server.default = reply
        say(conversation, "I wear size M")
        profile = summarise(shopper)
        assert (profile.written_by, profile.summary, profile.turns_covered) == ("", "Personal details: Size M", 1)

    def test_a_dead_worker_s_claim_lapses(self, shopper, conversation):
        chat(conversation, 20)
        Shopper.objects.update(summarising_until=timezone.now() + timedelta(seconds=60))
        assert covered(shopper) == []
        Shopper.objects.update(summarising_until=timezone.now() - timedelta(seconds=1))
        assert covered(shopper) == [20]

    def test_what_is_forgotten_while_it_writes_is_not_saved(self, transactional_db, conversation, model_server):
        def forget_then_answer(_request):
            at_once(lambda: forget_facts(Shopper.objects.get().facts.all()))
            return says("She lives in Phuket.")

        model_server.default = forget_then_answer
        say(conversation, "I live in Phuket")
        assert summarise(conversation.shopper).turns_covered == 1
        assert tables_holding("phuket") == []
