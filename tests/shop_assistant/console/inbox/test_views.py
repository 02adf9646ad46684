import pytest
from django.urls import reverse

from memory.imported_history import import_history
from memory.models import Conversation, Shopper
from shop_assistant.chat.handoff.models import Alert
from shop_assistant.chat.handoff.staff import take
from shop_assistant.chat.handoff.states import CALLS_FROM_AN_ADDRESS, call_staff, is_held, open_handoff
from shop_assistant.console.inbox.views import MAX_REPLY_LENGTH, QUEUE_LENGTH, TRANSCRIPT_LENGTH
from shop_assistant.console.models import AuditEntry


def test_every_page_can_tell_how_many_are_waiting(as_staff, conversation, guest_conversation):
    call_staff(conversation, reason="asked")
    call_staff(guest_conversation, reason="complaint")

    assert "2 customers are waiting" in as_staff.get(reverse("console:waiting")).text


def test_a_reply_that_is_too_long_is_kept_for_shortening(as_staff, conversation):
    text = "a" * (MAX_REPLY_LENGTH + 1)

    page = as_staff.post(reverse("console:reply", args=[conversation.pk]), {"text": text})

    assert text in page.text
    assert not is_held(conversation)


def test_a_long_conversation_is_read_in_pages(as_staff, conversation):
    import_history(conversation, [{"role": "assistant", "text": str(n)} for n in range(TRANSCRIPT_LENGTH + 2)])
    url = reverse("console:chat", args=[conversation.pk])

    earlier = as_staff.get(url, {"until": as_staff.get(url).context["earlier"]})

    assert [turn.text for turn, _evidence in earlier.context["turns"]] == ["0", "1"]


def test_polling_is_logged_but_not_every_time(as_staff, conversation):
    for _ in range(3):
        as_staff.get(reverse("console:transcript", args=[conversation.pk]))

    assert AuditEntry.objects.get().customer_number == conversation.shopper_id


def test_urgent_chats_come_first_and_floods_last_and_all_can_be_reached(as_staff):
    def call(reason, address):
        conversation = Conversation.objects.create(shopper=Shopper.objects.create())
        call_staff(conversation, reason=reason, address=address)
        return conversation.pk

    flood = [call("asked", "192.0.2.1") for _ in range(QUEUE_LENGTH + 5)]
    real, urgent = call("asked", "192.0.2.2"), call("danger", "192.0.2.3")

    first, second = (as_staff.get(reverse("console:inbox"), {"page": page}) for page in (1, 2))

    listed = [handoff.conversation_id for page in (first, second) for handoff in page.context["handoffs"]]
    allowed = CALLS_FROM_AN_ADDRESS.limit
    assert listed == [urgent, *flood[:allowed], real, *flood[allowed:]]
    assert first.text.count("c-tag urgent") == 1
    # Ten calls, one alert for the rush, and the urgent call.
    assert Alert.objects.filter(route="line").count() == 12


@pytest.mark.parametrize("button", ["take", "reply", "hand_back", "pause"])
def test_a_colleagues_chat_is_taken_only_on_purpose(as_admin, admin_member, staff_member, conversation, button):
    take(conversation, staff=staff_member)

    refused = as_admin.post(reverse(f"console:{button}", args=[conversation.pk]), {"text": "Mine"}, follow=True)
    assert "Nok has this chat, so nothing was done" in refused.text
    assert (open_handoff(conversation).staff, conversation.turns.count()) == (staff_member, 0)

    as_admin.post(reverse("console:take", args=[conversation.pk]), {"from": staff_member.pk})
    assert open_handoff(conversation).staff == admin_member


def test_marking_as_done_tells_the_shopper(as_staff, conversation):
    call_staff(conversation, reason="asked")

    as_staff.post(reverse("console:hand_back", args=[conversation.pk]))

    assert "marked your request as done" in conversation.turns.get().text
