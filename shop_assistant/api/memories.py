"""A shopper's memory as other programs see it, over REST and MCP alike."""

from django.db.models import QuerySet

from memory.facts.editing import add_fact, edit_fact
from memory.facts.reading import search_facts
from memory.facts.reconcile import ConsentNeeded
from memory.models import Fact, Shopper
from memory.recall import recall_turns
from shop_assistant.chat.answers import Json, fact_json

CONSENT_NEEDED = (
    "Nothing was saved: the shopper has not agreed to be remembered, or has paused memory. Health and religious "
    "details need a separate yes. Ask her, then record her answer with PUT /api/v1/shoppers/{id}."
)


def find_shopper(external_id: str) -> Shopper | None:
    return Shopper.objects.filter(external_id=external_id).first()


def facts_of(external_id: str) -> QuerySet[Fact]:
    """What would carry into her next conversation, which is nothing while she is unknown or has paused memory."""
    return lasting_facts().filter(shopper__external_id=external_id)


def lasting_facts() -> QuerySet[Fact]:
    remembered = Fact.objects.current().lasting().filter(shopper__remember=True, shopper__paused=False)
    return remembered.select_related("subject").order_by("valid_from", "pk")


def remember(external_id: str, text: str) -> list[Json]:
    if (shopper := find_shopper(external_id)) is None:
        raise ConsentNeeded
    return [fact_json(fact) for fact in add_fact(shopper, text, author=Fact.Author.API)]


def correct(fact: Fact, text: str) -> Json:
    return fact_json(edit_fact(fact, text, author=Fact.Author.API))


def recall(external_id: str, query: str, *, limit: int) -> Json:
    if (shopper := find_shopper(external_id)) is None:
        return {"turns": [], "facts": []}
    return {
        "turns": [
            {"ref": turn.ref, "role": turn.role, "name": turn.name, "text": turn.text, "at": turn.at.isoformat()}
            for turn in recall_turns(shopper, query, limit=limit)
        ],
        "facts": [fact_json(fact) for fact in search_facts(shopper, query, limit=limit)],
    }
