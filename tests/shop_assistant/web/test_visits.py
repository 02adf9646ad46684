from datetime import timedelta

import pytest
from django.utils import timezone

from memory.models import Conversation, Turn
from memory.turns import store_turn
from sales.cart import add_to_cart
from shop_assistant.web.visits import to_resume


def resumed_after(days, conversation):
    Conversation.objects.update(last_received_at=timezone.now() - timedelta(days=days))
    return to_resume(conversation.shopper, conversation.channel)


@pytest.mark.parametrize(("days", "resumes"), [(0, True), (2, False)])
def test_a_day_of_silence_starts_a_new_visit(conversation, days, resumes):
    assert (resumed_after(days, conversation) == conversation) == resumes


def test_a_cart_waits_for_her(conversation, make_product):
    add_to_cart(conversation.shopper, make_product().variants.get(), 1)
    assert resumed_after(9, conversation) == conversation


def test_so_does_a_reply_from_staff(conversation):
    store_turn(conversation, role=Turn.Role.STAFF, text="It is back in stock.")
    assert resumed_after(9, conversation) == conversation


def test_another_channel_is_never_resumed(conversation):
    assert to_resume(conversation.shopper, "widget") is None
