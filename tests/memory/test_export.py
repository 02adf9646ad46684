import json

from memory.export import export
from memory.profiles import summarise
from memory.shoppers import link_customer
from tests.memory.talking import say, visit


def test_it_holds_all_of_the_shoppers_own_and_nothing_of_anyone_else(
    shopper, conversation, other_shopper, make_order, make_product
):
    make_order("#7", variants=make_product().variants.all(), email="malee@example.com")
    link_customer(shopper, email="malee@example.com")
    shopper.identities.create(channel="web", key="token-hash")
    shopper.bills.create(name="Malee", phone="0812345678", address="Silom", status="paid")
    say(conversation, "I wear size M", days_ago=3)
    say(conversation, "I wear size L")
    say(visit(other_shopper, "his"), "I live in Phuket")
    summarise(shopper)

    record = export(shopper)
    sizes = [(fact["quote"], bool(fact["ended_at"])) for fact in record["facts"] if fact["kind"] == "attribute"]
    assert sizes == [("I wear size M", True), ("I wear size L", False)]
    assert [turn["role"] for turn in record["conversations"][0]["turns"]] == ["user", "assistant"] * 2
    assert (record["orders"][0]["number"], record["bills"][0]["address"]) == ("#7", "Silom")
    assert "L" in record["profile"]
    assert not any(word in json.dumps(record) for word in ("Phuket", "token-hash"))
