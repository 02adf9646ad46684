"""A shopper's memory as other programs see it, over REST and MCP alike."""

from typing import Any

from django.db.models import QuerySet

from language.reader.meaning import Topic
from memory.editing import add_fact, edit_fact, edit_fact_by_text
from memory.facts.reconcile import ConsentNeeded
from memory.facts.search import search_facts
from memory.facts.topics import topic_for_stance
from memory.models import Fact
from memory.recall import recall_turns
from memory.shoppers import find_customer
from shop_assistant.chat.answers import Json, fact_json

CONSENT_NEEDED = (
    "Nothing was saved: the shopper has not agreed to be remembered, or has paused memory. Health and religious "
    "details need a separate yes. Ask, then record the answer with PUT /api/v1/shoppers/{id}."
)


def facts_of(external_id: str) -> QuerySet[Fact]:
    """What the next conversation would know, which is nothing while the shopper is unknown or has paused memory."""
    return lasting_facts().filter(shopper__external_id=external_id)


def lasting_facts() -> QuerySet[Fact]:
    remembered = Fact.objects.current().lasting().filter(shopper__remember=True, shopper__paused=False)
    return remembered.select_related("subject").order_by("valid_from", "pk")


def remember(external_id: str, text: str) -> list[Json]:
    if (shopper := find_customer(external_id)) is None:
        raise ConsentNeeded
    return [fact_json(fact) for fact in add_fact(shopper, text, author=Fact.Author.API)]


def correct(fact: Fact, text: str | None = None, **fields: Any) -> Json:
    """The first fact that took its place, with all of them under `saved`."""
    if text is not None:
        saved = edit_fact_by_text(fact, text, author=Fact.Author.API)
    else:
        topic = Topic(fields["topic"]) if "topic" in fields else topic_for_stance(fact, fields.get("stance"))
        about, words, scope = map(fields.get, ("about", "values", "scope"))
        saved = edit_fact(fact, about=about, topic=topic, words=words, scope=scope, author=Fact.Author.API)
    return {**fact_json(saved[0]), "saved": [fact_json(each) for each in saved]}


def recall(external_id: str, query: str, *, limit: int) -> Json:
    if (shopper := find_customer(external_id)) is None:
        return {"turns": [], "facts": []}
    return {
        "turns": [
            {"ref": turn.ref, "role": turn.role, "name": turn.name, "text": turn.text, "at": turn.at.isoformat()}
            for turn in recall_turns(shopper, query, limit=limit)
        ],
        "facts": [fact_json(fact) for fact in search_facts(shopper, query, limit=limit)],
    }
