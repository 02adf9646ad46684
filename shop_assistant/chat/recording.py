"""The last step of a turn: storing the reply and what it rested on. Call these under `lock`."""

from dataclasses import asdict

from django.core import serializers
from django.utils import timezone

from memory.models import Conversation, Trace, Turn
from memory.turns import store_turn
from shop_assistant.chat.answers import MAX_CARDS, Answer, Evidence
from shop_assistant.chat.dialogue.response import Response
from shop_assistant.chat.draft import Draft
from shop_assistant.chat.models import Unanswered


def lock(conversation: Conversation) -> None:
    """The shopper first, as every writer of memory does, then the conversation, as staff do to take it."""
    conversation.shopper.lock()
    conversation.state = (
        Conversation.objects.select_for_update(no_key=True).values_list("state", flat=True).get(pk=conversation.pk)
    )


def with_notices(text: str, response: Response) -> str:
    return "\n\n".join(filter(None, [text, *response.notices]))


def trace_of(draft: Draft) -> Trace:
    response = draft.response
    return Trace(
        intent=response.intent,
        language=response.language,
        offers=[
            {
                "product": offer.product.pk,
                "variants": [variant.pk for variant in offer.variants],
                "reasons": offer.reasons,
                "nearest": offer.nearest,
            }
            for offer in response.offers[:MAX_CARDS]
        ],
        choices=[asdict(choice) for choice in response.choices],
        shows_cart=response.shows_cart,
        asks_order_details=response.asks_order_details,
        article_ids=[passage.article_id for passage in response.passages],
        fact_ids=[fact.pk for fact in response.used_facts],
        remembered_ids=[fact.pk for fact in response.remembered],
        recalled_ids=[turn.pk for turn in response.recalled],
        unmet_wishes=response.unmet_wishes,
        unanswered=response.unanswered,
        timings={**draft.watch.steps, **response.timings},
        latency=draft.watch.elapsed,
    )


def record(draft: Draft, text: str, trace: Trace) -> Answer:
    response = draft.response
    reply = _store(draft.turn, with_notices(text, response), trace)
    sources = [{"slug": passage.slug, "title": passage.title} for passage in response.passages]
    evidence = Evidence(response.offers[:MAX_CARDS], sources, response.remembered)
    return Answer.of(draft.turn.conversation, reply, trace, evidence)


def set_aside(draft: Draft) -> None:
    """Keep the composer's reply while a model writes, so that a crash costs only the better wording."""
    composed = {
        "text": with_notices(draft.response.text, draft.response),
        "trace": serializers.serialize("json", [trace_of(draft)]),
    }
    Unanswered.objects.create(turn=draft.turn, composed=composed)


def record_set_aside(turn: Turn, composed: dict[str, str]) -> None:
    trace = next(serializers.deserialize("json", composed["trace"])).object
    assert isinstance(trace, Trace)
    trace.fallback = Trace.Fallback.FAILURE
    _store(turn, composed["text"], trace)


def _store(question: Turn, text: str, trace: Trace) -> Turn:
    # A message that says when it was sent gets a reply on the same clock.
    at = question.at + (timezone.now() - question.received_at)
    trace.reply, _ = store_turn(question.conversation, role=Turn.Role.ASSISTANT, text=text, at=at, reply_to=question)
    trace.save(force_insert=True)
    return trace.reply
