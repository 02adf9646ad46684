from shop_assistant.chat.handoff.staff import hand_back, pause_assistant, staff_reply, take
from shop_assistant.chat.turn import Message, answer


def test_the_assistant_is_silent_from_taking_to_handing_back(conversation, staff_member):
    take(conversation, staff=staff_member)
    held = answer(Message(conversation, "hello?"))
    hand_back(conversation)
    after = answer(Message(conversation, "hello"))

    assert (held.reply, held.handoff) == ("", True)
    assert after.reply
    assert not after.handoff


def test_a_reply_takes_the_chat_and_is_not_doubled(conversation, staff_member):
    for _ in range(2):
        staff_reply(conversation, "Sawasdee", staff=staff_member, ref="once")

    assert list(conversation.turns.values_list("role", "name", "text")) == [("staff", "Nok", "Sawasdee")]
    assert answer(Message(conversation, "hello")).reply == ""


def test_what_staff_write_is_not_taken_for_the_shoppers_facts(conversation, staff_member):
    staff_reply(conversation, "My name is Nok and I wear size S", staff=staff_member)

    assert not conversation.shopper.facts.exists()


def test_pausing_silences_the_assistant(conversation):
    pause_assistant(conversation)

    assert answer(Message(conversation, "hello")).reply == ""


def test_the_shopper_is_handed_back_once_and_in_their_language(conversation, staff_member):
    answer(Message(conversation, "ขอคุยกับพนักงานค่ะ"))
    take(conversation, staff=staff_member)
    hand_back(conversation)
    hand_back(conversation)

    (notice,) = conversation.turns.filter(role="assistant", reply_to=None)
    assert "ผู้ช่วย" in notice.text
