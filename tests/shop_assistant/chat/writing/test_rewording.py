import pytest

from tests.fixtures.meanings import labelled, text_of
from tests.fixtures.model_server import choice, says

SEARCH, POLICY = "search\tDo you have a [linen shirt|item]?", "policy\tCan I return an item?"


@pytest.fixture
def reworded(send, model_server, linen_shirt, faq):
    model_server.provider(exam="failed")

    def reworded(line, text):
        model_server.script(says(text))
        given = send(text_of(line), meaning=labelled(line))
        assert "tools" not in model_server.requests[-1]
        assert given.evidence.offers or given.evidence.sources
        return given.reply.endswith(text)

    return reworded


def test_a_weak_model_may_say_the_same_in_its_own_words(reworded):
    assert reworded(SEARCH, "Yes, we have the Linen Shirt at ฿590. Would you like it in your cart?")
    assert reworded(POLICY, "Of course: return anything unused within 21 days, and you get a full refund.")


@pytest.mark.parametrize(
    ("line", "text"),
    [
        (SEARCH, "Purple monkey dishwasher, said the walrus."),
        (SEARCH, "We do not have the Linen Shirt."),
        (SEARCH, choice() + "We have the Linen Shirt."),
        (POLICY, "Return anything unused for a full refund."),
        (POLICY, "You can return it within 21 days."),
    ],
)
def test_it_may_not_ramble_contradict_choose_or_leave_things_out(reworded, line, text):
    assert not reworded(line, text)
