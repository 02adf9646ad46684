from memory.forgetting import forget_facts
from memory.models import Trace
from memory.profiles import current_profile, summarise
from memory.shoppers import set_consent, set_paused
from tests.memory.talking import age, fact_of, recalled, say, values, visit


def test_a_yes_keeps_this_conversation_and_no_earlier_one(guest):
    say(visit(guest, "earlier"), "I love green tea")
    now = visit(guest, "now")
    say(now, "I wear size M", days_ago=2)
    say(now, "I wear size L now")
    set_consent(guest, remember=True, source="web", conversation=now)

    assert values(guest) == ["l"]
    assert fact_of(guest, "m").superseded_by == fact_of(guest, "l")
    assert "size L" in recalled(guest, "size")
    assert "green tea" not in recalled(guest, "green tea")
    assert summarise(guest).turns_covered == 2


def test_health_details_need_a_yes_of_their_own(guest, guest_conversation):
    say(guest_conversation, "I'm allergic to peanuts")
    set_consent(guest, remember=True, source="web", conversation=guest_conversation)
    assert (values(guest), recalled(guest, "peanuts")) == ([], "")

    set_consent(guest, remember_sensitive=True, source="chat", conversation=guest_conversation)
    assert values(guest) == ["peanut"]
    assert "peanuts" in recalled(guest, "peanuts")
    assert summarise(guest).turns_covered == 1


def test_a_reply_still_points_at_its_fact_after_a_yes(guest, guest_conversation):
    turn = say(guest_conversation, "I wear size M")
    Trace.objects.create(reply=turn.reply, remembered_ids=[fact_of(guest, "m").pk])
    set_consent(guest, remember=True, source="web", conversation=guest_conversation)
    assert Trace.objects.get().remembered_ids == [guest.facts.current().lasting().get().pk]


def test_a_yes_keeps_the_other_half_of_a_partly_forgotten_message(guest, guest_conversation):
    say(guest_conversation, "I wear size M. My brother wears XL.")
    forget_facts([fact_of(guest, "xl")])
    set_consent(guest, remember=True, source="web", conversation=guest_conversation)
    assert values(guest) == ["m"]


def test_withdrawing_deletes_memory_and_a_later_yes_does_not_bring_it_back(shopper, conversation):
    set_consent(shopper, remember_sensitive=True, source="api")
    say(conversation, "My brother wears XL")
    summarise(shopper)
    age(shopper, days=1)

    set_consent(shopper, remember=False, source="web")
    assert not any(rows.exists() for rows in (shopper.facts, shopper.nodes, shopper.profiles))
    set_consent(shopper, remember=True, source="web")
    assert (values(shopper), recalled(shopper, "brother"), shopper.remember_sensitive) == ([], "", False)


def test_an_allergy_holds_to_the_end_of_the_conversation_in_which_the_shopper_withdraws(shopper, conversation):
    set_consent(shopper, remember_sensitive=True, source="api")
    say(conversation, "I'm allergic to peanuts")
    set_consent(shopper, remember=False, source="web")
    assert values(shopper, conversation) == ["peanut"]
    assert values(shopper, visit(shopper, "next")) == []


def test_withdrawing_the_separate_yes_takes_only_health_details(shopper, conversation):
    set_consent(shopper, remember_sensitive=True, source="api")
    say(conversation, "I wear size M")
    say(conversation, "I'm allergic to peanuts")
    say(visit(shopper, "later"), "Show me snacks", reply="I left out what has peanuts.")
    assert "peanut" in summarise(shopper).summary
    age(shopper, days=1)

    set_consent(shopper, remember_sensitive=False, source="web")
    assert values(shopper, conversation) == ["m"]
    assert "peanut" not in recalled(shopper, "peanuts") + current_profile(shopper).summary
    assert not shopper.profiles.filter(summary__contains="peanut").exists()


def test_each_change_of_answer_is_recorded_once(guest):
    for answer in (False, True, True, False):
        set_consent(guest, remember=answer, source="web")
    assert list(guest.consents.order_by("pk").values_list("remember", flat=True)) == [False, True, False]


def test_a_pause_keeps_memory_without_using_it_or_adding_to_it(shopper, conversation):
    say(conversation, "I wear size M")
    set_paused(shopper, True)
    during = visit(shopper, "paused")
    say(during, "I love green tea")
    assert values(shopper, during) == ["green-tea"]

    set_paused(shopper, False)
    assert values(shopper) == ["m"]
    assert "green tea" not in recalled(shopper, "green tea")


def test_the_second_yes_does_not_reach_what_the_shopper_said_while_paused(shopper, conversation):
    set_paused(shopper, True)
    say(conversation, "I love green tea")
    set_paused(shopper, False)
    say(conversation, "I'm allergic to peanuts")
    set_consent(shopper, remember_sensitive=True, source="chat", conversation=conversation)
    assert values(shopper) == ["peanut"]
    assert "green tea" not in recalled(shopper, "green tea")


def test_a_new_yes_in_a_lifelong_chat_does_not_revive_what_the_shopper_withdrew(guest, guest_conversation):
    set_consent(guest, remember=True, source="line")
    say(guest_conversation, "I live in Phuket")
    age(guest, days=9)
    set_consent(guest, remember=False, source="web")
    say(guest_conversation, "I wear size M")
    set_consent(guest, remember=True, source="line", conversation=guest_conversation)
    assert values(guest) == ["m"]
    assert "Phuket" not in recalled(guest, "Phuket")


def test_the_second_yes_reaches_the_allergy_wherever_it_is_given(shopper, conversation):
    say(conversation, "I'm allergic to peanuts")
    told = fact_of(shopper, "peanut")
    set_consent(shopper, remember_sensitive=True, source="api")
    assert values(shopper, visit(shopper, "next")) == ["peanut"]
    assert shopper.facts.get() == told


def test_a_yes_in_a_lifelong_chat_does_not_reach_an_earlier_visit(guest, guest_conversation):
    say(guest_conversation, "I had a [miscarriage|health.me] last month")
    age(guest, days=3)
    say(guest_conversation, "I wear size M")
    set_consent(guest, remember=True, source="line", conversation=guest_conversation)
    assert (values(guest), "miscarriage" in recalled(guest, "miscarriage")) == (["m"], False)
