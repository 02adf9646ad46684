"""The last step of a turn: storing the reply and its sources. Call these under `Conversation.lock`."""

from dataclasses import replace

from django.core import serializers
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from memory.facts.matching import FactMatcher
from memory.models import Fact, Trace, Turn
from memory.redaction import redact
from memory.turns import store_turn
from sales.drafts import cart_and_bill
from shop_assistant.chat.answers import MAX_CARDS, Answer, Evidence
from shop_assistant.chat.dialogue.response import Response
from shop_assistant.chat.draft import Draft
from shop_assistant.chat.models import Unanswered


def with_notices(text: str, response: Response) -> str:
    return "\n\n".join(filter(None, [text, *response.notices]))


def trace_of(draft: Draft) -> Trace:
    response = draft.response
    return Trace(
        intent=response.intent,
        acts=list(response.meaning.acts),
        kinds=sorted(response.meaning.kinds),
        reader=response.meaning.reader,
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
        choices=[{"label": choice.label, "text": choice.text} for choice in response.choices],
        shows_cart=response.shows_cart,
        asks_order_details=response.asks_order_details,
        bill_id=response.bill_id,
        article_ids=[passage.article_id for passage in response.passages],
        fact_ids=[fact.pk for fact in response.used_facts],
        remembered_ids=[fact.pk for fact in response.remembered],
        recalled_ids=[turn.pk for turn in response.recalled],
        unmet_wishes=response.unmet_wishes,
        unanswered=response.unanswered,
        model_calls=len(draft.calls),
        prompt_tokens=sum(call.prompt_tokens for call in draft.calls),
        completion_tokens=sum(call.completion_tokens for call in draft.calls),
        cost=sum(call.cost for call in draft.calls),
        timings=dict(draft.watch.steps),
        latency=draft.watch.elapsed,
    )


def record(draft: Draft, text: str, trace: Trace, *, handoff: bool) -> Answer:
    response = draft.response
    reply = _store(draft.turn, with_notices(text, response), trace, response.facts)
    sources = [{"slug": passage.slug, "title": passage.title} for passage in response.passages]
    evidence = Evidence(response.offers[:MAX_CARDS], sources, response.remembered)
    return Answer(reply, trace, evidence, *cart_and_bill(draft.turn.conversation), handoff)


def leave_out_forgotten(draft: Draft, text: str) -> str:
    """Forgetting cannot reach a reply that is not stored yet, so this does it for one that took time to write."""
    response = draft.response
    kept = set(draft.turn.shopper.facts.filter(forgotten_at=None).values_list("slot", "value"))
    known = [*response.facts, *response.used_facts, *response.remembered]
    if not (gone := [fact for fact in known if (fact.slot, fact.value) not in kept]):
        return text
    echoes = FactMatcher.of(gone)
    response.notices = [notice for notice in response.notices if not echoes.found_in(notice)]
    response.remembered = [fact for fact in response.remembered if fact not in gone]
    response.offers = [replace(offer, reasons=[]) for offer in response.offers]
    response.choices, response.unmet_wishes = [], []
    return redact(text, echoes.spans_in(text))


def apology(language: str) -> str:
    with translation.override(language):
        return _("Sorry, something went wrong on our side. Could you put that another way?")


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
    fact_ids = {*trace.fact_ids, *trace.remembered_ids}
    if turn.shopper.facts.filter(pk__in=fact_ids).count() == len(fact_ids):
        _store(turn, composed["text"], trace)
    else:
        # It uses something that has been forgotten since.
        _store(turn, apology(trace.language), Trace(intent="error", language=trace.language))


def _store(question: Turn, text: str, trace: Trace, facts: list[Fact] | None = None) -> Turn:
    # A message that says when it was sent gets a reply on the same clock.
    at = question.at + (timezone.now() - question.received_at)
    trace.reply, _is_new = store_turn(
        question.conversation, role=Turn.Role.ASSISTANT, text=text, at=at, reply_to=question, facts=facts
    )
    trace.insert()
    return trace.reply
