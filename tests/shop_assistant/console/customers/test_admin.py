import pytest
from django.urls import reverse

from memory.turns import open_conversation
from shop_assistant.chat.turn import Message, answer
from shop_assistant.console.models import AuditEntry

CUSTOMERS = "admin:memory_shopper_changelist"


@pytest.fixture
def two_customers(conversation, other_shopper):
    for text in ("My name is Orawan", "Do you sell umbrellas for children?", "thanks"):
        answer(Message(conversation, text))
    answer(Message(open_conversation(other_shopper, "first", channel="web"), "อยากได้รองเท้าวิ่งสีแดง"))


@pytest.mark.parametrize("listing", [CUSTOMERS, "admin:memory_conversation_changelist"])
def test_a_customer_is_found_by_name_id_or_something_the_shopper_said(as_staff, two_customers, other_shopper, listing):
    def found(query):
        rows = as_staff.get(reverse(listing), {"q": query}).context["cl"].result_list
        return [str(getattr(row, "shopper", row)) for row in rows]

    assert found("oraw") == found("MALEE") == found("children umbrella") == ["malee"]
    assert found("รองเท้า") == found(f"Visitor {other_shopper.pk}") == ["somchai"]
    assert found("umbrella shoes") == found("%") == found("9" * 40) == []


def test_a_search_shows_the_message_that_matched(as_staff, two_customers):
    assert "umbrellas for children" in as_staff.get(reverse(CUSTOMERS), {"q": "umbrella"}).text


def test_only_admins_download_customers_and_it_is_logged(as_admin, as_staff, shopper):
    shopper.external_id = "=1+1"
    shopper.save()
    chosen = {"action": "download", "_selected_action": [shopper.pk]}

    assert "csv" not in as_staff.post(reverse(CUSTOMERS), chosen)["Content-Type"]
    assert '"\'=1+1"' in as_admin.post(reverse(CUSTOMERS), chosen).text
    assert list(AuditEntry.objects.values_list("username", "action")) == [("owner", "export")]
