import pytest
from django.utils import timezone

from memory.models import Shopper
from shop_assistant.channels.line.codes import code_in
from shop_assistant.channels.line.models import LinkCode
from tests.fixtures.line import Phone


@pytest.fixture
def code(phone, client):
    phone.say("hello")
    client.get("/")
    return code_in(client.post("/line/link/").text)


def test_it_takes_a_yes_and_can_be_undone(phone, client, code):
    phone.say(code.lower())
    assert Shopper.objects.count() == 2
    phone.tap("Yes, link them")
    assert Shopper.objects.count() == 1
    client.post("/line/unlink/")
    phone.say("hello")
    assert Shopper.objects.count() == 2


def test_cancelling_links_nothing_and_spends_the_code(phone, code):
    phone.say(code)
    phone.tap("Cancel")
    phone.say(code)
    assert "wrong, used or too old" in phone.screen
    assert Shopper.objects.count() == 2


def test_an_old_code_is_refused(phone, code):
    LinkCode.objects.update(expires_at=timezone.now())
    phone.say(code)
    assert "wrong, used or too old" in phone.screen


def test_a_code_shown_to_a_group_is_void(line, code):
    Phone(line, "Umalee", group="Cfamily").say(code)
    assert not LinkCode.objects.exists()
