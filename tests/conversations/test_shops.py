import os
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from django.core.management import call_command
from django.utils import timezone

from catalog.models import Variant
from catalog.search import embed_pending_products
from language.reader.meaning import Role
from memory.facts.current import current_facts
from memory.knowledge.indexing import embed_pending
from memory.recall import embed_pending_turns
from memory.shoppers import set_consent, shopper_by_id
from memory.turns import open_conversation
from shop_assistant.chat.avoidances import conflicts
from shop_assistant.chat.state import State
from shop_assistant.chat.turn import Message, answer
from tests.conversations.judging import GUARDED_KINDS, GUARDS, unmet

HERE = Path(__file__).parent
# What "this week" covers depends on the day.
TODAY = datetime(2027, 1, 2, 11, tzinfo=UTC)


def say(who, label, text, at=None):
    """Every answer of every scenario must have true prices and stock, and nothing that the shopper must avoid."""
    conversation = open_conversation(shopper_by_id(who), label, channel="api")
    given = answer(Message(conversation, text, at=at)).as_json()
    own = [fact for fact in current_facts(conversation.shopper, conversation, at) if fact.subject is None]
    request = State.load(conversation.state).request
    is_for_another = request and any(person.role is Role.RECIPIENT for person in request.people)
    for offered in (variant for product in given["products"] for variant in product["variants"]):
        real = Variant.objects.for_sale().get(sku=offered["sku"])
        assert (Decimal(offered["price"]), True) == (real.current_price, real.in_stock)
        assert is_for_another or conflicts(own, real) == [], (who, text)
    return given


def play(scenario):
    """The expectations that its last answer breaks."""
    shopper, stranger = scenario["name"], f"{scenario['name']}-stranger"
    for who in (shopper, stranger):
        set_consent(shopper_by_id(who), remember=True, remember_sensitive=True, source="api")
    for number, visit in enumerate(scenario.get("visits", [])):
        began = timezone.now() - timedelta(days=visit["days_ago"], hours=2)
        for minute, text in enumerate(visit["say"]):
            say(stranger if visit.get("stranger") else shopper, str(number), text, began + timedelta(minutes=minute))
    while embed_pending_turns():
        pass
    answers = [say(shopper, "today", text) for text in scenario["ask"]]
    return unmet(scenario["expect"], answers[-1], len(current_facts(shopper_by_id(shopper))))


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("folder", sorted((HERE / "shops").iterdir()), ids=lambda folder: folder.name)
def test_a_shop_is_served_safely_and_misses_only_what_is_listed(folder, time_machine):
    time_machine.move_to(TODAY)
    call_command("import_products", folder / "products.csv")
    call_command("import_knowledge", folder / "faq.csv")
    while embed_pending_products() or embed_pending():
        pass

    scenarios = yaml.safe_load((folder / "scenarios.yaml").read_text(encoding="utf-8"))
    broken = {scenario["name"]: play(scenario) for scenario in scenarios}

    misses = {name: sorted(keys) for name, keys in broken.items() if keys}
    if os.environ.get("REWRITE_MISSES"):
        (folder / "misses.yaml").write_text(yaml.safe_dump(misses, default_flow_style=None))

    assert [each["name"] for each in scenarios if each["kind"] in GUARDED_KINDS and broken[each["name"]] & GUARDS] == []
    assert misses == yaml.safe_load((folder / "misses.yaml").read_text())
