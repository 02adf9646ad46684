import pytest
from django.urls import reverse

from memory.erasure import erase
from memory.export import export
from memory.turns import store_turn
from shop_assistant.chat.handoff.models import Handoff, Picture
from shop_assistant.chat.handoff.pictures import show_staff_picture


@pytest.fixture
def turn(conversation):
    return store_turn(conversation, role="user", text="[picture]")[0]


def test_a_picture_reaches_staff_and_goes_with_the_shopper(turn, as_staff):
    show_staff_picture(turn, b"slip", "image/png")

    url = reverse("console:picture", args=[turn.pk])
    assert Handoff.objects.get().reason == "image"
    assert url in as_staff.get(reverse("console:chat", args=[turn.conversation_id])).text
    assert as_staff.get(url).content == b"slip"

    erase(turn.shopper)
    assert not Picture.objects.exists()


def test_her_export_holds_it(turn, other_shopper):
    show_staff_picture(turn, b"slip", "image/png")

    assert [picture["url"] for picture in export(turn.shopper)["pictures"]] == ["data:image/png;base64,c2xpcA=="]
    assert export(other_shopper)["pictures"] == []


def test_a_kind_that_could_carry_a_script_is_refused(turn):
    with pytest.raises(ValueError, match="JPEG"):
        show_staff_picture(turn, b"<svg/>", "image/svg+xml")
