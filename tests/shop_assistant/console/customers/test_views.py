import pytest
from django.urls import reverse

from memory.models import Shopper
from shop_assistant.chat.turn import Message, answer
from shop_assistant.console.models import AuditEntry, Note


@pytest.fixture
def url(shopper):
    return lambda name, *more: reverse(f"console:{name}", args=[shopper.pk, *more])


def test_the_page_shows_facts_with_their_quotes_and_history(as_staff, conversation, url, make_order):
    make_order("#1042", customer="malee")
    for text in ("I wear size M", "Actually I wear size L now", "<script>alert(1)</script>"):
        answer(Message(conversation, text))

    page = as_staff.get(url("customer"))

    assert [fact.label for fact in page.context["facts"]] == ["L"]
    assert [fact.label for fact in page.context["past_facts"]] == ["M"]
    assert "size M</q>" in page.text
    assert "#1042" in page.text
    assert "<script>alert" not in as_staff.get(reverse("console:chat", args=[conversation.pk])).text


def test_summarise_now_writes_a_profile(as_admin, conversation, url):
    answer(Message(conversation, "I wear size M"))

    page = as_admin.post(url("summarise"), follow=True)

    assert page.context["profile"].turns_covered == 1


def test_notes_stay_out_of_the_export_and_only_their_author_or_an_admin_deletes_them(as_admin, as_staff, url):
    as_admin.post(url("add_note"), {"text": "Haggles a lot"})
    delete = url("delete_note", Note.objects.get().pk)

    assert "Haggles" in as_staff.get(url("customer")).text
    assert "Haggles" not in as_admin.post(url("export")).text
    assert as_staff.post(delete).status_code == 404
    as_admin.post(delete)
    assert not Note.objects.exists()


def test_staff_can_pass_on_a_withdrawal(as_admin, conversation, url):
    answer(Message(conversation, "I wear size M"))

    as_admin.post(url("withdraw"))

    assert not Shopper.objects.get().remember
    assert not conversation.shopper.facts.current().lasting().exists()


def test_the_log_stays_after_erasure_and_holds_only_the_customers_number(as_admin, shopper, url):
    as_admin.get(url("customer"))
    as_admin.post(url("add_note"), {"text": "Regular"})
    as_admin.post(url("export"))
    as_admin.post(url("erase"))

    assert not Shopper.objects.exists()
    assert not Note.objects.exists()
    logged = AuditEntry.objects.filter(username="owner", customer_number=shopper.pk).order_by("pk")
    assert [entry.action for entry in logged] == ["view", "add_note", "export", "erase"]
    log = as_admin.get(reverse("admin:console_auditentry_changelist"), {"q": shopper.pk})
    assert len(log.context["cl"].result_list) == 4
    assert "malee" not in log.text
