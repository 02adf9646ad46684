import pytest

from language.reader import Act
from shop_assistant.chat.consent import answer_consent
from tests.memory.talking import values, visit

ALLERGY = "tell\tI'm allergic to [peanuts|allergy.me]"


@pytest.mark.parametrize("told", [ALLERGY, "tell\tฉันแพ้[ถั่วลิสง|allergy.me]"])
@pytest.mark.parametrize(("button", "kept"), [(0, ["peanut"]), (1, [])], ids=["yes", "no"])
def test_each_button_is_understood_in_each_language(write, tap, shopper, told, button, kept):
    answer = tap(write(told), button)
    shopper.refresh_from_db()
    assert values(shopper) == kept
    assert ("chat only" in answer.reply or "แชทนี้" in answer.reply) == (not kept)


def test_only_what_consent_allows_is_promised(write):
    reply = write("tell\tI wear [L|size.me] and I'm allergic to [peanuts|allergy.me]").reply
    assert "I'll remember that you wear size L." in reply
    assert "For this visit, I'll keep in mind that you're allergic to peanuts." in reply


def test_the_health_question_comes_when_the_first_consent_follows_the_allergy(write, send, guest, guest_conversation):
    assert "I'll remember" not in write(ALLERGY, conversation=guest_conversation).reply
    question = answer_consent(guest_conversation, remember=True)
    assert "peanuts" in question.text
    send(question.trace.choices[0]["text"], conversation=guest_conversation)
    assert values(guest, visit(guest, "next")) == ["peanut"]


@pytest.mark.parametrize(("confidence", "agreed"), [(0.99, True), (0.55, False)])
def test_consent_in_words_is_taken_only_when_sure(write, guest, guest_conversation, confidence, agreed):
    answer = write("tell.consent\tyou may remember me", conversation=guest_conversation, acts={Act.TELL: confidence})
    guest.refresh_from_db()
    assert (guest.remember, "May I remember" in answer.reply) == (agreed, not agreed)
