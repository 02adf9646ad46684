"""The one call in which a model reads a message, or a few."""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from django.utils import timezone
from pydantic import BaseModel

from language import reader
from language.reader import Context, Meaning
from providers import daily_limits, timeouts
from providers.budget import BudgetSpent
from providers.calls import Attempt
from providers.completion import parse
from providers.exchange import Json, ProviderFailed, Request
from providers.models import Call, Failure, Provider, Purpose
from providers.reading.labels import Labels, to_meaning, with_avoidances
from providers.routing import providers_in_use, route

INSTRUCTIONS = (Path(__file__).parent / "instructions.txt").read_text(encoding="utf-8")
# The labels of this many messages fit the usual length of a reply.
BATCH = 12
# A model that was too slow this many times running is not waited for again until those are this old.
SLOW_READS, SLOW_READS_COUNT_FOR = 3, timedelta(minutes=5)


class Reading(BaseModel):
    messages: list[Labels]


@dataclass(frozen=True)
class Unread:
    text: str
    context: Context = Context.NONE


def request_for(messages: Sequence[Unread], purpose: Purpose, before: Json | None = None) -> Request:
    """`before` is what the messages follow: the date, recent turns, facts, and the products `shown`."""
    unread = [{**({"after": each.context} if each.context else {}), "text": each.text} for each in messages]
    data = json.dumps({"before": before or {}, "messages": unread}, ensure_ascii=False, separators=(",", ":"))
    prompt = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": data}]
    if purpose != Purpose.READ:
        return Request(prompt, purpose, schema=Reading)
    return Request(prompt, purpose, schema=Reading, streams=False, deadline=time.monotonic() + timeouts.for_reading())


def ask(attempt: Attempt, messages: Sequence[Unread], *, products_shown: int = 0) -> list[Meaning | None]:
    """None for each message that the model made nonsense of. Raises `BudgetSpent` or `ProviderFailed`."""
    reading = parse(attempt.run().text, Reading)
    meanings: list[Meaning | None] = [None] * len(messages)
    if reading and len(reading.messages) == len(messages):
        meanings = [
            to_meaning(message.text, labels, reader=attempt.provider.model, products_shown=products_shown)
            for message, labels in zip(messages, reading.messages, strict=True)
        ]
    if not any(meanings):
        attempt.discard()
    return meanings


def readers_for(shopper_id: int, purpose: Purpose) -> list[Provider]:
    providers = route(providers_in_use(), shopper_id)
    return [provider for provider in providers if provider.has_passed and not _is_slow(provider, purpose)]


def history_reader(shopper_id: int) -> Provider | None:
    return next(iter(readers_for(shopper_id, Purpose.HISTORY)), None)


def read_history(texts: Sequence[str], *, shopper_id: int) -> list[Meaning]:
    """Up to `BATCH` earlier messages of one shopper, oldest first. Call it outside a transaction."""
    trained, messages = [reader.read(text) for text in texts], [Unread(text) for text in texts]
    if texts and (provider := history_reader(shopper_id)) and daily_limits.take(shopper_id):
        with suppress(BudgetSpent, ProviderFailed):
            read = ask(Attempt(provider, request_for(messages, Purpose.HISTORY)), messages)
            return [with_avoidances(one, other) if one else other for one, other in zip(read, trained, strict=True)]
    return trained


def _is_slow(provider: Provider, purpose: Purpose) -> bool:
    calls = Call.objects.filter(provider=provider, purpose=purpose, at__gt=timezone.now() - SLOW_READS_COUNT_FOR)
    return list(calls.order_by("-at").values_list("failure", flat=True)[:SLOW_READS]) == [Failure.SLOW] * SLOW_READS
