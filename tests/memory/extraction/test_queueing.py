import pytest
from django.utils import timezone

from memory.extraction import extract_from, pending_count, work_through_backlog
from memory.models import Extraction, Trace
from memory.shoppers import set_consent
from tests.fixtures.model_server import refuses, says
from tests.memory.talking import recalled, say, values

REMARK = "Linen is my weakness"
LINEN = says({"facts": [{"quote": REMARK, "kind": "preference", "stance": "likes", "value": "linen"}]})


@pytest.fixture
def model(db, model_server):
    model_server.provider()
    model_server.default = LINEN
    return model_server


def test_a_model_finds_what_the_rules_missed_once(shopper, conversation, model):
    turn = say(conversation, REMARK)
    assert (values(shopper), pending_count()) == ([], 1)
    extract_from(turn.pk)
    extract_from(turn.pk)
    fact = shopper.facts.get()
    assert (fact.value, fact.author, fact.turn, fact.valid_from) == ("linen", "model", turn, turn.at)
    assert (pending_count(), len(model.requests)) == (0, 1)


def test_a_turn_that_the_rules_understood_costs_no_call(conversation, model):
    say(conversation, "I wear size M and I love green tea")
    work_through_backlog()
    assert (pending_count(), model.requests) == (0, [])


@pytest.mark.parametrize("trace", [{"intent": "cart"}, {"fallback": "limit"}])
def test_an_errand_or_a_message_past_her_limit_costs_no_call(conversation, model, trace):
    Trace.objects.create(reply=say(conversation, REMARK).reply, **trace)
    work_through_backlog()
    assert (pending_count(), model.requests) == (0, [])


def test_nothing_waits_when_there_is_no_model(conversation):
    say(conversation, REMARK)
    assert pending_count() == 0


def test_nothing_is_read_without_consent(shopper, conversation, guest_conversation, model):
    say(guest_conversation, REMARK)
    say(conversation, REMARK)
    set_consent(shopper, remember=False, source="web")
    work_through_backlog()
    assert (pending_count(), model.requests) == (0, [])


@pytest.mark.parametrize("failure", [refuses(500), says("Sure! Here are the facts:"), says({"facts": [{"kind": 1}]})])
def test_a_failure_is_tried_again_later_and_then_given_up(shopper, conversation, model, failure):
    model.default = failure
    say(conversation, REMARK)
    for still_waiting in (True, True, False):
        assert work_through_backlog() == 1
        assert (pending_count(), Extraction.objects.exists()) == (0, still_waiting)
        Extraction.objects.update(due_at=timezone.now())
    assert REMARK in recalled(shopper, "linen")


def test_a_later_try_can_succeed(shopper, conversation, model):
    model.script(says("Hmm."))
    say(conversation, REMARK)
    work_through_backlog()
    Extraction.objects.update(due_at=timezone.now())
    work_through_backlog()
    assert values(shopper) == ["linen"]


def test_a_health_detail_that_only_the_model_sees_stops_carrying(shopper, conversation, model):
    text = "My gout has been bothersome"
    turn = say(conversation, text, reply="Sorry to hear about the gout.")
    shopper.facts.all().delete()
    shopper.turns.update(carries=True)
    Extraction.objects.get_or_create(turn=turn)
    model.default = says({"facts": [{"quote": text, "kind": "attribute", "stance": "is", "value": "gout"}]})
    extract_from(turn.pk)
    assert (values(shopper, conversation), values(shopper), recalled(shopper, "gout")) == (["gout"], [], "")
