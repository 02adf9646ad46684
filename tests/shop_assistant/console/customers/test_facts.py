import pytest
from django.urls import reverse

from memory.models import Fact
from shop_assistant.chat.turn import Message, answer
from shop_assistant.console.models import AuditEntry

pytestmark = pytest.mark.usefixtures("exact_reading")


@pytest.fixture
def fact(conversation):
    answer(Message(conversation, "I wear size M"))
    return Fact.objects.get()


def press(client, name, fact, **fields):
    return client.post(reverse(f"console:{name}", args=[fact.shopper_id, fact.pk]), fields, follow=True)


def test_verifying_and_correcting_are_logged(as_admin, fact):
    press(as_admin, "verify_fact", fact)
    assert Fact.objects.get().verified_at

    press(as_admin, "correct_fact", fact, topic="size", values="L")
    assert [(fact.label, fact.author) for fact in Fact.objects.current()] == [("L", "staff")]
    assert {"verify_fact", "correct_fact"} <= set(AuditEntry.objects.values_list("action", flat=True))


def test_a_double_click_on_save_names_what_was_saved_both_times(as_admin, fact):
    for _ in range(2):
        page = press(as_admin, "correct_fact", fact, about="my son", topic="like", values="red, linen")
        assert "Saved: Son: likes red; Son: likes linen." in page.text
    assert Fact.objects.current().count() == 2


@pytest.mark.parametrize(("text", "message"), [("", "Write between"), ("banana", "Type a size")])
def test_a_correction_that_makes_no_sense_changes_nothing(as_admin, fact, text, message):
    assert message in press(as_admin, "correct_fact", fact, topic="size", values=text).text
    assert list(Fact.objects.current()) == [fact]


def test_a_deleted_fact_leaves_the_page_and_the_conversation(as_admin, fact):
    assert "size M</q>" not in press(as_admin, "delete_fact", fact).text
    assert not fact.shopper.turns.filter(text__contains="size M").exists()


def test_staff_cannot_record_what_the_customer_has_not_agreed_to(as_admin, shopper):
    url = reverse("console:add_fact", args=[shopper.pk])

    assert "has not agreed" in as_admin.post(url, {"text": "I'm allergic to peanuts"}, follow=True).text
    as_admin.post(url, {"text": "I wear size S"})
    assert [fact.label for fact in Fact.objects.all()] == ["S"]


def test_a_fact_is_reached_only_through_its_own_customer(as_admin, fact, other_shopper):
    assert as_admin.post(reverse("console:delete_fact", args=[other_shopper.pk, fact.pk])).status_code == 404
