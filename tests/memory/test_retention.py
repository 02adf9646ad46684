from datetime import timedelta

import pytest
from django.utils import timezone

from catalog.models import Order
from memory.models import Retention, Shopper
from memory.retention import end_visits, purge
from memory.shoppers import set_paused
from shop_assistant.chat.handoff.models import Alert
from shop_assistant.console import tasks
from tests.memory.talking import age, recalled, say, tables_holding, values, visit


def test_old_messages_and_history_go_while_what_is_true_stays(shopper, conversation):
    say(conversation, "I live in Phuket", days_ago=500)
    say(conversation, "I live in Bangkok", days_ago=400)
    age(shopper, days=400)
    recent = say(visit(shopper, "recent"), "Do you have socks?")
    purge()
    assert values(shopper) == ["bangkok"]
    assert tables_holding("phuket") == []
    assert shopper.conversations.get() == recent.conversation


def test_age_counts_from_when_the_server_received_it(shopper, conversation):
    say(conversation, "I live in Phuket", days_ago=900)
    say(conversation, "I live in Bangkok", days_ago=800)
    purge()
    assert shopper.turns.count() == 4
    assert "Phuket" not in recalled(shopper, "Phuket")


def test_what_was_said_without_consent_goes_sooner(shopper, conversation, guest, guest_conversation):
    say(guest_conversation, "I live in Phuket")
    say(conversation, "I love green tea")
    set_paused(shopper, True)
    say(conversation, "I live in Phuket", days_ago=100)
    age(guest, days=100), age(shopper, days=100)
    purge()
    assert tables_holding("phuket") == []
    assert (Shopper.objects.get(), shopper.turns.count()) == (shopper, 2)


def test_a_customer_who_stays_away_is_erased_but_their_orders_are_untouched(shopper, other_shopper, make_order):
    make_order(customer="malee", email="malee@example.com")
    Retention.objects.create(id=1, inactive_days=30)
    age(shopper, days=31), age(other_shopper, days=29)
    purge()
    assert Shopper.objects.get() == other_shopper
    assert Order.objects.get().email == "malee@example.com"


def test_a_shopper_who_waits_for_an_order_is_kept(guest):
    guest.bills.create(name="Malee", phone="0812345678", address="Silom", status="paid")
    age(guest, days=1000)
    purge()
    assert guest.bills.exists()


@pytest.fixture
def clock_ahead(monkeypatch):
    later = timezone.now() + timedelta(days=3 * 365)
    return lambda: monkeypatch.setattr(timezone, "now", lambda: later)


@pytest.mark.parametrize("has_run_before", [False, True])
def test_a_clock_years_ahead_deletes_nothing_and_tells_staff(shopper, conversation, clock_ahead, has_run_before):
    say(conversation, "I live in Phuket")
    assert not has_run_before or purge()
    clock_ahead()
    tasks.purge()
    assert (values(shopper), shopper.turns.count(), Retention.current().is_stopped) == (["phuket"], 2, True)
    assert "server's date" in Alert.objects.first().subject


def test_a_purge_of_nearly_everyone_waits_for_an_admin(db):
    long_ago = timezone.now() - timedelta(days=1000)
    Shopper.objects.bulk_create(Shopper(remember=True, last_seen_at=long_ago) for _ in range(6))
    assert (purge(), Shopper.objects.count()) == (False, 6)
    Retention.objects.update(go_ahead=True)
    assert (purge(), Shopper.objects.count(), Retention.current().go_ahead) == (True, 0, False)


@pytest.mark.parametrize("comes_back", [False, True])
def test_without_consent_facts_end_with_the_visit(guest, guest_conversation, comes_back):
    say(guest_conversation, "I'm [Malee|name.me], and [my son Ton|person] is allergic to [eggs|allergy.them]")
    age(guest, hours=23)
    end_visits()
    assert values(guest, guest_conversation) == ["egg", "malee"]
    age(guest, hours=2)
    say(guest_conversation, "Hello") if comes_back else end_visits()
    assert (guest.facts.count(), guest.nodes.count()) == (0, 0)
