"""The "Test" button: a model reads a sample message, searches a sample shop and replies, as in a real turn."""

import copy
from dataclasses import dataclass, field, replace
from decimal import Decimal

from django.utils.translation import get_language, get_language_info
from django.utils.translation import gettext as _

from language.reader import Act
from providers import reading, timeouts
from providers.calls import Attempt
from providers.exchange import Completion, Json, ProviderFailed, Request
from providers.models import Call, Feature, Provider, Purpose
from shop_assistant.chat.writing import choosing, prompt, tools
from shop_assistant.chat.writing.shop_data import as_data


@dataclass
class Findings:
    question: str
    reply: str = ""
    works: dict[Feature, bool] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)

    @property
    def reading_seconds(self) -> float:
        return self.calls[0].latency / 1000

    @property
    def reads_in_time(self) -> bool:
        return self.reading_seconds <= timeouts.for_reading()

    @property
    def tokens(self) -> int:
        return sum(call.prompt_tokens + call.completion_tokens for call in self.calls)

    @property
    def cost_of_a_thousand(self) -> Decimal:
        """The test's three small calls come to about as much as a usual message's two."""
        return 1000 * sum((call.cost for call in self.calls), Decimal())


def probe(provider: Provider) -> Findings:
    """Raises `ProviderFailed` or `BudgetSpent` if it cannot answer at all. The provider need not be saved.

    Only the newest key is tried, so that a pass means the old one can be revoked.
    """
    provider = copy.copy(provider)
    provider.old_api_keys, provider.refuses = "", []
    findings = Findings(_("Do you have a rain jacket?"))
    findings.works[Feature.RESPONSE_FORMAT] = _reads(provider, findings)
    reply, findings.works[Feature.TOOLS] = _replies(provider, findings)
    findings.reply = choosing.without_choice(reply.text)
    findings.works[Feature.STREAM] = Feature.STREAM not in provider.refuses
    findings.works[Feature.STREAM_OPTIONS] = not findings.calls[-1].estimated
    _keep_if_in_use(provider)
    return findings


def _reads(provider: Provider, findings: Findings) -> bool:
    messages = [reading.Unread(findings.question)]
    attempt = Attempt(provider, reading.request_for(messages, Purpose.TEST))
    findings.calls.append(attempt.call)
    try:
        (meaning,) = reading.ask(attempt, messages)
    except ProviderFailed as error:
        if not error.is_the_models_own:
            raise
        return False
    return meaning is not None and Act.SEARCH in meaning.acts


def _replies(provider: Provider, findings: Findings) -> tuple[Completion, bool]:
    """The reply, and whether a whole round trip through the tool led to it."""
    language = get_language_info(get_language())["name"]
    data = as_data({"draft": "No search has been made yet. Use the tool."})
    question = f"<shop_data>{data}</shop_data>\nReply in {language} to this message:\n{findings.question}"
    messages: list[Json] = [{"role": "system", "content": prompt.CHOOSING}, {"role": "user", "content": question}]
    request = Request(messages, Purpose.TEST, [tools.SEARCH])
    first = _run(provider, request, findings)
    if not first.tool_calls:
        return first, False
    found = as_data({"products": [{"n": 1, "title": "Monsoon Jacket", "about": "Light, waterproof, with a hood."}]})
    results = [{"role": "tool", "tool_call_id": call.id, "content": found} for call in first.tool_calls]
    try:
        after = replace(request, messages=[*messages, first.as_message(), *results], tools_spent=True)
        return _run(provider, after, findings), True
    except ProviderFailed:
        provider.refuses = [*provider.refuses, Feature.TOOLS]
        return _run(provider, request, findings), False


def _run(provider: Provider, request: Request, findings: Findings) -> Completion:
    attempt = Attempt(provider, request)
    findings.calls.append(attempt.call)
    return attempt.run()


def _keep_if_in_use(tested: Provider) -> None:
    stored = tested.as_stored()
    if any(provider.keys[0] == tested.keys[0] for provider in stored):
        stored.update(refuses=tested.refuses, cooldown_until=None, last_failure="", failures_in_a_row=0)
