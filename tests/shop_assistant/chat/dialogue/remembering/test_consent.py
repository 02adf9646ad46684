import pytest

from tests.memory.talking import values


@pytest.mark.parametrize("told", ["I'm allergic to peanuts", "ฉันแพ้ถั่วลิสง"])
@pytest.mark.parametrize(("button", "kept"), [(0, ["peanut"]), (1, [])], ids=["yes", "no"])
def test_each_button_is_understood_in_each_language(send, shopper, told, button, kept):
    answer = send(send(told).as_json()["choices"][button]["text"])
    shopper.refresh_from_db()
    assert values(shopper) == kept
    assert ("chat only" in answer.reply or "แชทนี้" in answer.reply) == (not kept)
