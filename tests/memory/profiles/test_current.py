import pytest
from django.utils import timezone

from memory.editing import edit_fact
from memory.forgetting import forget_facts
from memory.profiles import current_profile, summarise
from tests.fixtures.model_server import says
from tests.memory.talking import say

CHANGES = {
    "superseded": lambda conversation, fact: say(conversation, "I live in Bangkok now"),
    "edited": lambda conversation, fact: edit_fact(fact, words=["Bangkok"], author="staff"),
    "expired": lambda conversation, fact: conversation.shopper.facts.update(expires_at=timezone.now()),
    "forgotten": lambda conversation, fact: forget_facts([fact]),
}


@pytest.mark.parametrize("writer", ["", "model"])
@pytest.mark.parametrize("change", CHANGES)
def test_it_never_shows_what_no_longer_holds_though_no_worker_has_run(conversation, model_server, writer, change):
    shopper = conversation.shopper
    if writer:
        model_server.provider()
        model_server.default = says("She is an islander, from Phuket.")
    say(conversation, "I live in Phuket", days_ago=1)
    profile = summarise(shopper)
    assert ("Phuket" in profile.summary, profile.written_by) == (True, writer)

    CHANGES[change](conversation, shopper.facts.get())
    profile = current_profile(shopper)
    assert ("Phuket" in profile.summary, "islander" in profile.summary, profile.turns_covered) == (False, False, 1)


def test_a_model_s_summary_stands_when_a_fact_is_only_added(shopper, conversation, model_server):
    model_server.provider()
    model_server.default = says("She is an islander, from Phuket.")
    say(conversation, "I live in Phuket")
    summarise(shopper)
    say(conversation, "I wear size M")
    assert current_profile(shopper).summary == "She is an islander, from Phuket."
