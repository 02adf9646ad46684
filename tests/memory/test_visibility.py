import pytest

from memory.profiles import summarise
from tests.memory.talking import recalled, say, values, visit


def test_a_health_detail_holds_for_its_conversation_and_goes_no_further(conversation):
    shopper = conversation.shopper
    say(conversation, "I wear size M")
    say(conversation, "I'm allergic to peanuts")
    say(conversation, "Show me snacks", reply="Given your condition, I left two out.")
    say(conversation, "Does the second one have peanuts in it?")

    assert values(shopper, conversation) == ["m", "peanut"]
    assert values(shopper, visit(shopper, "second")) == ["m"]
    elsewhere = recalled(shopper, "peanuts allergic condition snacks size") + summarise(shopper).summary
    assert "Show me snacks" in elsewhere
    assert not any(word in elsewhere for word in ("peanut", "allergic", "condition"))


@pytest.mark.parametrize("said", ["I had a [miscarriage|health.me] last month", "search\tanything for diabetes?"])
def test_a_health_detail_needs_the_second_consent_however_it_is_put(shopper, conversation, said):
    turn = say(conversation, said)
    assert (values(shopper), recalled(shopper, turn.text)) == ([], "")
