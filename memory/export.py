"""Everything held about a shopper, for them to take away."""

import json
from base64 import b64encode
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, Prefetch
from django.utils import timezone

from catalog.models import Order
from memory.facts.wording import describe, describe_subject
from memory.graph import graph
from memory.models import Conversation, Fact, Shopper, Turn
from memory.profiles import current_profile
from memory.purchases import EMAIL, orders_of

Record = dict[str, Any]

RECIPIENT = ("name", "phone", "address", "postcode")


def export(shopper: Shopper) -> Record:
    """Plain JSON values only. Staff's private notes and the hashes of browser tokens are left out."""
    profile = current_profile(shopper)
    facts = shopper.facts.filter(forgotten_at=None).select_related("subject").order_by("valid_from", "pk")
    conversations = shopper.conversations.order_by("started_at").prefetch_related(
        Prefetch("turns", Turn.objects.order_by("at", "pk"))
    )
    record = {
        "exported_at": timezone.now(),
        "shopper": _fields(shopper, "external_id language remember remember_sensitive paused created_at last_seen_at"),
        "emails": list(shopper.identities.filter(channel=EMAIL).values_list("key", flat=True)),
        "channels": list(shopper.identities.exclude(channel=EMAIL).values("channel", "created_at")),
        "consents": list(shopper.consents.order_by("at").values("remember", "remember_sensitive", "source", "at")),
        "facts": [_fact(fact) for fact in facts],
        "graph": graph(shopper),
        "profile": profile.summary if profile else "",
        "profile_versions": list(shopper.profiles.order_by("pk").values("summary", "turns_covered", "created_at")),
        "conversations": [_conversation(conversation) for conversation in conversations],
        "pictures": _pictures(shopper),
        "orders": [_order(order) for order in orders_of(shopper).prefetch_related("lines")],
        "bills": list(shopper.bills.values("number", "status", "total", "payment", "tax_invoice", *RECIPIENT)),
        "addresses": list(shopper.addresses.values(*RECIPIENT)),
        "cart": list(
            shopper.cart_lines.values("quantity", product=F("variant__product__title"), sku=F("variant__sku"))
        ),
    }
    plain: Record = json.loads(json.dumps(record, cls=DjangoJSONEncoder))
    return plain


def _fields(row: object, names: str) -> Record:
    return {name: getattr(row, name) for name in names.split()}


def _fact(fact: Fact) -> Record:
    return {
        "text": describe(fact),
        "subject": describe_subject(fact.subject),
        "this_conversation_only": fact.only_in_id is not None,
        **_fields(fact, "id kind quote author sensitive valid_from expires_at ended_at verified_at awaits_review"),
    }


def _conversation(conversation: Conversation) -> Record:
    return {
        **_fields(conversation, "label channel started_at"),
        "turns": [_fields(turn, "role text at") for turn in conversation.turns.all()],
    }


def _pictures(shopper: Shopper) -> list[Record]:
    sent = Turn.objects.filter(shopper=shopper, picture__isnull=False).order_by("at", "pk")
    rows = sent.values_list("conversation__label", "at", "picture__content_type", "picture__content")
    return [
        {"conversation": label, "at": at, "url": f"data:{content_type};base64,{b64encode(content).decode()}"}
        for label, at, content_type, content in rows
    ]


def _order(order: Order) -> Record:
    return {
        **_fields(order, "number status total currency email phone tracking_number placed_at"),
        "lines": [_fields(line, "title sku quantity price") for line in order.lines.all()],
    }
