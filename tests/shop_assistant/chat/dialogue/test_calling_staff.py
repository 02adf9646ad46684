import pytest

from shop_assistant.chat.handoff.models import Alert, Handoff
from shop_assistant.chat.turn import Message, answer
from tests.fixtures.meanings import labelled, text_of


@pytest.fixture
def say(conversation, make_product):
    make_product("Water Heater", price=2900)
    return lambda line: answer(Message(conversation, text_of(line), meaning=labelled(line)))


@pytest.mark.parametrize(
    ("line", "reason", "advice"),
    [
        ("complain\tthe [heater|item] won't turn on", "complaint", "photo"),
        ("complain.hazard\tthe [heater|item] smells of burning", "danger", "stop using it"),
        ("complain.harm\tthe [heater|item] scalded me", "danger", "medical help"),
        ("complain search\tit broke, have you another [water heater|item]?", "complaint", "sorry"),
        ("paid\tsent the money", "payment", "check the payment"),
    ],
)
def test_trouble_reaches_staff_with_its_reason_and_sells_nothing(say, line, reason, advice):
    given = say(line)
    assert (given.handoff, given.evidence.offers, Handoff.objects.get().reason) == (True, [], reason)
    assert advice in given.reply


def test_a_hazard_makes_a_waiting_chat_urgent(say):
    say("staff\ta person please")
    Alert.objects.all().delete()
    say("complain.hazard\tit is sparking")
    assert Handoff.objects.get().reason == "danger"
    assert Alert.objects.exists()


def test_trouble_comes_with_the_policy_on_it(say, faq, make_article):
    make_article("What if my order arrives damaged?", "Send a photo within 3 days.", slug="damaged")
    given = say("complain\tmy order came damaged")
    assert [source["slug"] for source in given.evidence.sources] == ["damaged"]
    assert "within 3 days" in given.reply


def test_a_yes_takes_up_the_offer_of_staff(say):
    assert not say("policy\tis there a cafe upstairs?").handoff
    assert say("yes\tyes please").handoff


@pytest.mark.parametrize(
    "line", ["chat\thmm", "chat.thanks\tthanks", "policy\tis there a cafe?", "search\t[heater|item]"]
)
def test_no_reply_is_given_twice_running(say, line):
    first, second = say(line), say(line)
    assert first.reply != second.reply


def test_a_code_does_not_change_the_language(say):
    say("chat.hello\tสวัสดีค่ะ")
    assert say("search\t[WH-3500 Pro|item]").trace.language == "th"
