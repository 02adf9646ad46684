"""An answer as every channel shows it, whether it was just written or is read back later."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from django.utils import translation
from django.utils.functional import SimpleLazyObject

from catalog.links import product_url
from catalog.models import Shop, Variant
from catalog.offers import Offer
from infrastructure.turn_cache import turn_cache
from memory.facts.topics import stance_of, topic_of
from memory.facts.wording import describe, describe_subject
from memory.knowledge.models import Article
from memory.models import Conversation, Fact, Trace, Turn
from sales.cart import Cart
from sales.drafts import cart_and_bill
from sales.models import Bill
from shop_assistant.chat.bills.payloads import NOTICE_REF, shopping_json
from shop_assistant.chat.handoff.states import is_handed_off
from shop_assistant.chat.pictures.links import picture_paths

Json = dict[str, Any]

MAX_CARDS = 5
HISTORY_TURNS = 200


@dataclass
class Evidence:
    """What is shown beside a reply."""

    offers: list[Offer] = field(default_factory=list)
    sources: list[Json] = field(default_factory=list)
    remembered: list[Fact] = field(default_factory=list)


@dataclass
class Answer:
    # The stored reply. There is none while staff hold the chat.
    turn: Turn | None
    trace: Trace
    evidence: Evidence
    cart: Cart
    bill: Bill | None
    handoff: bool

    @classmethod
    def of(cls, conversation: Conversation, turn: Turn | None, trace: Trace, evidence: Evidence) -> "Answer":
        return cls(turn, trace, evidence, *cart_and_bill(conversation), is_handed_off(conversation))

    @classmethod
    def silent(cls, conversation: Conversation) -> "Answer":
        return cls.of(conversation, None, Trace(language=conversation.shopper.language or "en"), Evidence())

    @classmethod
    def stored(cls, question: Turn) -> "Answer":
        """The answer that a message has already had."""
        reply = Turn.objects.filter(reply_to=question).select_related("trace").first()
        if reply is None or not hasattr(reply, "trace"):
            return cls.silent(question.conversation)
        return cls.of(question.conversation, reply, reply.trace, evidence_of([reply.trace])[0])

    @property
    def reply(self) -> str:
        return self.turn.text if self.turn else ""

    @turn_cache()
    def as_json(self) -> Json:
        # Only cards need it.
        shop = cast(Shop, SimpleLazyObject(Shop.current))
        with translation.override(self.trace.language):
            return {
                "id": self.turn.pk if self.turn else None,
                "message_id": self.turn.reply_to_id if self.turn else None,
                "reply": self.reply,
                **_shown_json(self.trace, self.evidence, shop),
                **shopping_json(self.cart, self.bill),
                "shows_bill": self.trace.bill_id is not None,
                "handoff": self.handoff,
                "acts": self.trace.acts,
                "forgot": self.trace.intent == "forget",
            }


def product_json(offer: Offer, shop: Shop) -> Json:
    product = offer.product
    return {
        "handle": product.handle,
        "title": product.title,
        "url": product_url(product, shop),
        "image": product.image,
        "currency": shop.currency,
        "variants": [_variant_json(variant) for variant in offer.variants],
        "reasons": offer.reasons,
        "nearest": offer.nearest,
    }


def fact_json(fact: Fact) -> Json:
    return {
        "id": fact.pk,
        "kind": fact.kind,
        "subject": describe_subject(fact.subject),
        "text": describe(fact),
        "stance": stance_of(fact),
        "value": fact.label,
        "about_shopper": fact.subject_id is None,
        "topic": topic_of(fact),
        "quote": fact.quote,
        "valid_from": fact.valid_from.isoformat(),
        "expires_at": fact.expires_at.isoformat() if fact.expires_at else None,
    }


def history(conversation: Conversation, after: int | None = None) -> list[Json]:
    """The latest turns, or those after the turn with that id, oldest first."""
    latest = conversation.turns.filter(pk__gt=after or 0).select_related("trace").order_by("-pk")[:HISTORY_TURNS]
    if not (turns := list(latest)[::-1]):
        return []
    traces = [turn.trace if hasattr(turn, "trace") else Trace() for turn in turns]
    shop, pictures = Shop.current(), picture_paths(turns)
    return [
        {**_turn_json(turn, trace, evidence, shop), "picture": pictures.get(turn.pk, "")}
        for turn, trace, evidence in zip(turns, traces, evidence_of(traces), strict=True)
    ]


def rate(reply: Turn, rating: int | None) -> None:
    """Thumbs up is 1 and down is -1; 0 or None takes it back."""
    if rating not in (1, -1, 0, None):
        raise ValueError("A rating is 1, -1 or 0.")
    Trace.objects.filter(reply=reply).update(rating=rating or None)


def evidence_of(traces: Sequence[Trace]) -> list[Evidence]:
    """Read again, so that an old card shows today's price, and what is sold out or forgotten is gone."""
    variant_ids = [pk for trace in traces for card in trace.offers for pk in card["variants"]]
    variants = Variant.objects.for_sale().select_related("product").in_bulk(variant_ids)
    articles = Article.objects.only("slug", "title").in_bulk([pk for trace in traces for pk in trace.article_ids])
    fact_ids = [pk for trace in traces for pk in trace.remembered_ids]
    facts = Fact.objects.current().select_related("subject").in_bulk(fact_ids)
    return [
        Evidence(
            offers=[offer for card in trace.offers if (offer := _offer_of(card, variants))],
            sources=[
                {"slug": articles[pk].slug, "title": articles[pk].title} for pk in trace.article_ids if pk in articles
            ],
            remembered=[facts[pk] for pk in trace.remembered_ids if pk in facts],
        )
        for trace in traces
    ]


def _offer_of(card: Json, for_sale: dict[int, Variant]) -> Offer | None:
    variants = [for_sale[pk] for pk in card["variants"] if pk in for_sale]
    return Offer(variants[0].product, variants, card["reasons"], card["nearest"]) if variants else None


def _turn_json(turn: Turn, trace: Trace, evidence: Evidence, shop: Shop) -> Json:
    with translation.override(trace.language):
        return {
            "id": turn.pk,
            "message_id": turn.reply_to_id,
            "role": turn.role,
            "name": turn.name,
            "text": turn.text,
            "ref": turn.ref,
            "at": turn.at.isoformat(),
            "rating": trace.rating,
            **_shown_json(trace, evidence, shop),
            "shows_bill": trace.bill_id is not None or turn.ref.startswith(NOTICE_REF),
        }


def _shown_json(trace: Trace, evidence: Evidence, shop: Shop) -> Json:
    return {
        "language": trace.language,
        "products": [product_json(offer, shop) for offer in evidence.offers],
        "sources": evidence.sources,
        "remembered": [fact_json(fact) for fact in evidence.remembered],
        "choices": trace.choices,
        "shows_cart": trace.shows_cart,
        "asks_order_details": trace.asks_order_details,
    }


def _variant_json(variant: Variant) -> Json:
    return {
        "id": variant.pk,
        "sku": variant.sku,
        "options": variant.options,
        "price": f"{variant.current_price:.2f}",
        "in_stock": variant.in_stock,
    }
