import pytest
from playwright.sync_api import expect

from memory.erasure import erase
from memory.models import Fact, Shopper

pytestmark = pytest.mark.usefixtures("exact_reading")


def test_an_allergy_told_before_consent_is_asked_about_edited_and_erased(chat, page):
    chat.say("I'm allergic to peanuts")
    chat.agree_to_be_remembered()
    chat.button("Yes, keep it").click()
    expect(chat.replies.last).to_contain_text("I'll keep it")

    chat.choose_from_menu("What we remember")
    sheet = page.get_by_role("dialog")
    sheet.get_by_text("Edit", exact=True).click()
    sheet.get_by_label("Values").fill("cashews and peanuts")
    chat.button("Save").click()
    expect(sheet).to_contain_text("Saved: Allergic to")
    assert sorted(Fact.objects.current().lasting().values_list("value", flat=True)) == ["cashew", "peanut"]

    erase(Shopper.objects.get())
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".log")).to_be_empty()
