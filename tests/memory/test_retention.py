from catalog.models import Order
from memory.models import Retention, Shopper
from memory.retention import purge
from memory.shoppers import set_paused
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


def test_a_customer_who_stays_away_is_erased_but_her_orders_are_untouched(shopper, other_shopper, make_order):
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
