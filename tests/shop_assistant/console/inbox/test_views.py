from django.urls import reverse

from memory.turns import import_history
from shop_assistant.chat.handoff.states import call_staff, is_held
from shop_assistant.console.inbox.views import MAX_REPLY_LENGTH, TRANSCRIPT_LENGTH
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
