from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from memory.editing import add_fact
from memory.models import Fact, Shopper
from memory.profiles import summarise
from shop_assistant.web import links
from tests.memory.talking import age

pytestmark = pytest.mark.usefixtures("exact_reading")


@pytest.fixture
def known(visitor):
    visitor.post("/chat/consent/", on="true")
    visitor.say("I wear size M")
    return visitor


def test_it_shows_the_shoppers_words_their_history_and_their_profile(known):
    known.say("I wear size L now")
    summarise(Shopper.objects.get())
    current, _, past = known.get("/memory/").text.partition("No longer true")
    assert "size L" in current
    assert "size M" not in current
    history, _, profile = past.partition("Your profile")
    assert "size M" in history
    assert "size l" in profile.lower()


def test_the_shopper_can_correct_a_fact_even_while_paused(known):
    known.post("/memory/", action="pause", on="true")
    assert "size M" in known.get("/memory/").text
    saved = known.post("/memory/", action="edit", fact=Fact.objects.get().pk, topic="size", values="XL")
    assert "Saved: Size XL" in known.client.get(saved.url).text
    assert Fact.objects.current().get().label == "XL"
    assert Shopper.objects.get().paused


def test_what_was_not_agreed_to_is_listed_apart_and_only_during_the_visit(visitor):
    visitor.post("/chat/consent/", on="false")
    visitor.say("I wear size M")
    remembered, _, for_this_visit = visitor.get("/memory/").text.partition("For this visit only")
    assert ("size M" in remembered, "size M" in for_this_visit) == (False, True)
    age(Shopper.objects.get(), days=2)
    assert "size M" not in visitor.get("/memory/").text


def test_an_allergy_can_be_undone_after_agreeing_to_keep_it(known):
    told = known.say("I'm allergic to peanuts")
    known.say(told["choices"][0]["text"])
    assert known.post(f"/chat/facts/{told['remembered'][0]['id']}/undo/").status_code == 200
    assert [fact.label for fact in Fact.objects.current()] == ["M"]


def test_an_open_page_learns_that_its_chat_was_erased(known):
    oldest = known.say("Hello")["id"]
    assert "is_outdated" not in known.get("/chat/news/", after=oldest, oldest=oldest).json()
    known.post("/memory/", action="erase")
    assert known.get("/chat/news/", after=oldest, oldest=oldest).json()["is_outdated"]


def test_an_empty_correction_changes_nothing(known):
    assert (
        "Write between"
        in known.post("/memory/", action="edit", fact=Fact.objects.get().pk, topic="size", values=" ").text
    )
    assert Fact.objects.current().get().label == "M"


def test_a_deleted_fact_is_gone_from_the_export(known):
    assert "size M" in known.get("/memory/export/").text
    known.post("/memory/", action="forget", fact=Fact.objects.get().pk)
    assert "size M" not in known.get("/memory/export/").text


def test_each_consent_has_its_own_switch(known):
    known.post("/memory/", action="remember_sensitive", on="true")
    assert Shopper.objects.get().remember_sensitive
    known.post("/memory/", action="remember", on="false")
    assert not Shopper.objects.get().remember
    assert not Fact.objects.lasting().exists()


def test_erasing_leaves_others_alone(known, other_shopper):
    known.post("/memory/", action="erase")
    assert list(Shopper.objects.all()) == [other_shopper]
    assert known.get("/chat/conversation/").json()["turns"] == []


@pytest.mark.parametrize("action", ["edit", "forget"])
def test_an_outsider_cannot_touch_the_shoppers_facts(known, outsider, action):
    assert outsider.post("/memory/", action=action, fact=Fact.objects.get().pk, text="S").status_code == 404
    assert "size M" not in outsider.get("/memory/").text + outsider.get("/memory/export/").text
    assert Fact.objects.current().get().label == "M"


def test_a_private_link_shows_its_own_shopper_until_it_expires(known, shopper, monkeypatch):
    add_fact(shopper, "I like linen", author=Fact.Author.STAFF)
    link = links.memory_link(shopper)
    page = known.client.get(link).text
    assert "linen" in page
    assert "size M" not in page
    assert known.client.get(link.replace("key=", "key=x")).status_code == 403
    monkeypatch.setattr(links, "LIFETIME", timedelta(seconds=-1))
    assert known.client.get(link).status_code == known.client.post(link, {"action": "erase"}).status_code == 403
    assert Shopper.objects.count() == 2


def test_more_facts_take_no_more_queries(known):
    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            known.get("/memory/")
        return len(queries)

    count_queries()  # The first request may create the shop's settings.
    before = count_queries()
    known.say("My brother wears size XL. I like linen. I like blue.")
    assert Fact.objects.count() > 2
    assert count_queries() == before
