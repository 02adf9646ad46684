import csv
import random
from datetime import timedelta
from decimal import Decimal

import numpy as np
import pytest
from django.urls import reverse
from django.utils import timezone

from catalog.models import Shop
from memory.erasure import erase
from memory.models import Conversation, Shopper, Trace, Turn
from providers.models import Call
from shop_assistant.channels.line.models import Account, Recipient
from shop_assistant.chat.answers import rate
from shop_assistant.chat.handoff.models import AlertSettings
from shop_assistant.chat.handoff.staff import staff_reply
from shop_assistant.chat.handoff.states import call_staff
from shop_assistant.console.tasks import count_days
from shop_assistant.web.models import CheckoutClick


def replied(conversation, *, days_ago=0, **fields):
    at = fields.setdefault("created_at", timezone.now() - timedelta(days=days_ago))
    Turn.objects.create(shopper=conversation.shopper, conversation=conversation, role="user", received_at=at)
    turn = Turn.objects.create(shopper=conversation.shopper, conversation=conversation, role="assistant")
    return Trace.objects.create(reply=turn, **fields)


@pytest.fixture
def dashboard(as_admin):
    return lambda **query: as_admin.get("/admin/", query).context


def test_an_empty_shop_shows_no_made_up_figures(dashboard):
    total = dashboard()["total"]

    assert [total.satisfaction, total.memory_share, total.latency, total.cost_per_thousand] == [None] * 4


def test_figures_come_from_the_records_of_real_shoppers(dashboard, conversation, guest_conversation):
    second, third = (Conversation.objects.create(shopper=conversation.shopper, label=label) for label in "23")
    replied(conversation, rating=1, fact_ids=[1])
    replied(second, rating=1, fact_ids=[1])
    replied(third, rating=1)
    replied(guest_conversation, rating=-1)
    replied(Conversation.objects.create(shopper=Shopper.objects.create(is_sample=True)), rating=-1)
    Call.objects.create(provider_id=1, latency=1, prompt_tokens=300, completion_tokens=100, cost=Decimal("0.002"))
    CheckoutClick.objects.create(conversation=second)
    call_staff(third, reason="asked")

    total = dashboard()["total"]

    assert (total.satisfaction, total.memory_share) == (75, 50)
    assert (total.cost_per_thousand, total.tokens_per_thousand) == (0.5, 100_000)
    assert [total.counts[name] for name in ("conversations", "replies", "checkouts", "handoffs")] == [4, 4, 1, 1]


def test_percentiles_over_many_days_are_within_two_percent(dashboard, conversation):
    draw = random.Random(1)
    times = [draw.lognormvariate(5, 1) for _ in range(200)]
    for ms in times:
        replied(conversation, days_ago=draw.randrange(20), latency=ms, timings={"gather": ms / 2})

    total = dashboard()["total"]

    exact = np.percentile(times, [50, 95], method="inverted_cdf")
    assert total.latency == pytest.approx(exact, rel=0.021)
    assert total.steps["gather"] == pytest.approx(exact / 2, rel=0.021)


def test_today_is_recounted_and_settled_days_are_kept(dashboard, conversation):
    old = replied(conversation, days_ago=10)
    replied(conversation)
    count_days()

    old.delete()
    replied(conversation)

    assert dashboard()["total"].counts["replies"] == 3
    assert dashboard(days=7)["total"].counts["replies"] == 2


def test_days_turn_at_the_shops_midnight(as_admin, conversation):
    midnight = timezone.now().astimezone(Shop.current().zone).replace(hour=0, minute=0, second=0) - timedelta(days=2)
    for minutes in (-1, 1, 2):
        replied(conversation, created_at=midnight + timedelta(minutes=minutes))

    rows = csv.DictReader(as_admin.get(reverse("console:days_csv")).content.decode("utf-8-sig").splitlines())

    replies = {row["Date"]: row["Replies"] for row in rows if row["Replies"] != "0"}
    assert replies == {f"{midnight - timedelta(days=1):%F}": "1", f"{midnight:%F}": "2"}


def test_wishes_count_each_shopper_once_and_go_with_an_erasure(dashboard, as_admin, conversation, guest_conversation):
    replied(conversation, unmet_wishes=["Umbrella", "=kayak"])
    replied(conversation, unmet_wishes=["umbrella"])
    replied(guest_conversation, unmet_wishes=["umbrella"])

    assert dashboard()["wishes"] == [("umbrella", 2), ("=kayak", 1)]
    assert '"\'=kayak"' in as_admin.get(reverse("console:wishes_csv")).text
    erase(conversation.shopper)
    assert dashboard()["wishes"] == [("umbrella", 1)]


def test_samples_do_not_tick_the_checklist(dashboard, make_product):
    def done():
        return [step.title for step in dashboard()["checklist"] if step.is_done]

    make_product("Sample Shirt", is_sample=True)
    assert "Add your products" not in done()

    make_product("Real Shirt")
    assert "Add your products" in done()


def test_alerts_on_line_alone_tick_the_checklist(dashboard, admin_user):
    AlertSettings.objects.create(id=1, by_email=False)
    Recipient.objects.create(staff=admin_user)
    assert not dashboard()["checklist"][-1].is_done

    Recipient.objects.update(address="U1")
    assert dashboard()["checklist"][-1].is_done


def test_line_ticks_the_checklist_as_a_website_does(dashboard):
    def is_ticked():
        return next(step.is_done for step in dashboard()["checklist"] if "LINE" in step.title)

    Account.current()
    assert not is_ticked()
    Account.objects.update(basic_id="@shop")
    assert is_ticked()


def test_a_backlog_of_days_is_left_to_the_worker(as_admin, dashboard, conversation, monkeypatch):
    monkeypatch.setattr("shop_assistant.console.dashboard.counting.QUICK_REPLIES", 1)
    for days_ago in (0, 0, 5, 6):
        replied(conversation, days_ago=days_ago)
    assert "being counted" in as_admin.get("/admin/").text

    count_days()
    assert dashboard()["total"].counts["replies"] == 4


def test_only_what_shoppers_did_is_counted(dashboard, conversation, staff_member):
    first = Conversation.objects.create(shopper=conversation.shopper, label="after an empty one")
    replied(first)
    staff_reply(first, "Hello", staff=staff_member)

    counts = dashboard()["total"].counts

    assert [counts[name] for name in ("conversations", "return_visits", "handoffs")] == [1, 0, 0]


def test_erasing_lowers_no_total(dashboard, conversation, guest_conversation):
    for each in (conversation, conversation, guest_conversation):
        replied(each, rating=1)
    call_staff(conversation, reason="asked")

    erase(conversation.shopper)
    counts = dashboard()["total"].counts
    erase(guest_conversation.shopper)

    assert [counts[name] for name in ("conversations", "replies", "up", "handoffs")] == [2, 3, 3, 1]
    assert dashboard()["total"].counts == counts


def test_a_late_thumb_is_counted(dashboard, conversation):
    old = replied(conversation, days_ago=10)
    count_days()

    rate(old.reply, -1)

    assert dashboard()["total"].counts["down"] == 1
