"""A whole answer from whichever provider can give one, for work that no shopper is waiting on."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar, overload

from pydantic import BaseModel

from providers import daily_limits
from providers.budget import BudgetSpent
from providers.calls import Attempt
from providers.exchange import ProviderFailed, Request
from providers.routing import providers_in_use, route

Schema = TypeVar("Schema", bound=BaseModel)
Messages = Sequence[Mapping[str, Any]]

MAX_OPENING_BRACES = 20


@overload
def complete(messages: Messages, *, schema: None = None, purpose: str, shopper_id: int | None) -> str | None: ...
@overload
def complete(messages: Messages, *, schema: type[Schema], purpose: str, shopper_id: int | None) -> Schema | None: ...
def complete(
    messages: Messages, *, schema: type[Schema] | None = None, purpose: str, shopper_id: int | None
) -> Schema | str | None:
    """None when no model can answer. Call it outside a transaction, or the month's budget stays locked meanwhile."""
    providers, request = route(providers_in_use(), shopper_id), Request(messages, purpose, schema=schema)
    if providers and shopper_id is not None and not daily_limits.take(shopper_id):
        return None
    for provider in providers:
        attempt = Attempt(provider, request)
        try:
            text = attempt.run().text
        except (BudgetSpent, ProviderFailed):
            continue
        if (result := parse(text, schema) if schema else text.strip()) is not None:
            return result
        attempt.discard()
    return None


def parse(text: str, schema: type[Schema]) -> Schema | None:
    """The first object that fits, even in a code fence or after prose."""
    position = 0
    for brace in islice(re.finditer(r'\{\s*["}]', text), MAX_OPENING_BRACES):
        if brace.start() < position:
            continue
        try:
            value, position = json.JSONDecoder().raw_decode(text, brace.start())
        except (ValueError, RecursionError):
            # It was cut short, and an object inside it is no answer.
            return None
        with suppress(ValueError):
            return schema.model_validate(value)
    return None
