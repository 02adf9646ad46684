"""The "Test" button: a few small requests that find out what a provider can do."""

import copy
from dataclasses import dataclass, replace

from pydantic import BaseModel

from providers.calls import Attempt
from providers.completion import parse
from providers.exchange import Completion, ProviderFailed, Request
from providers.models import Feature, Provider

TOOL = {
    "type": "function",
    "function": {
        "name": "check_stock",
        "description": "Look up whether a product is in stock.",
        "parameters": {"type": "object", "properties": {"product": {"type": "string"}}, "required": ["product"]},
    },
}


class Colour(BaseModel):
    colour: str


@dataclass
class Findings:
    seconds: float
    works: dict[Feature, bool]


def probe(provider: Provider) -> Findings:
    """Raises `ProviderFailed` or `BudgetSpent` if it cannot answer at all.

    Only the newest key is tried, so that a pass means the old one can be revoked.
    """
    provider = copy.copy(provider)
    provider.old_api_keys, provider.refuses = "", []
    greeting = Attempt(provider, _request("Say hello in one word."))
    greeting.run()
    called = _ask(provider, replace(_request("Use the tool to check the stock of rice."), tools=[TOOL]))
    filled = _ask(provider, replace(_request("What colour is the sky?"), schema=Colour))
    works = {
        Feature.STREAM: Feature.STREAM not in provider.refuses,
        Feature.STREAM_OPTIONS: not greeting.call.estimated,
        Feature.TOOLS: bool(called and called.tool_calls),
        Feature.RESPONSE_FORMAT: bool(filled and parse(filled.text, Colour)),
    }
    refuses = {*provider.refuses} if works[Feature.TOOLS] else {*provider.refuses, Feature.TOOLS.value}
    Provider.objects.filter(pk=provider.pk).update(refuses=sorted(refuses), resting_until=None, last_failure="")
    return Findings(greeting.call.latency / 1000, works)


def _request(question: str) -> Request:
    return Request([{"role": "user", "content": question}], purpose="test")


def _ask(provider: Provider, request: Request) -> Completion | None:
    try:
        return Attempt(provider, request).run()
    except ProviderFailed:
        return None
