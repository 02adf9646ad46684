"""Loopback servers that behave as each provider is documented, or reported, to."""

import json
from decimal import Decimal

import pytest

from providers import client
from providers.calls import Attempt
from providers.exchange import ProviderFailed, Request
from providers.models import Failure, Month, Provider
from tests.fixtures.model_server import Reply, calls, delta, refuses, says
from tests.providers.samples import TOOL

pytestmark = pytest.mark.django_db

QUESTION = {"role": "user", "content": "Is there rice?"}
NO_TOOLS = "Function tools with reasoning_effort are not supported for this model in /v1/chat/completions."


def ask(*messages):
    return Attempt(Provider.objects.get(), Request([QUESTION, *messages], "reply", [TOOL])).run()


def test_openai_keeps_its_tools_once_reasoning_is_off(model_server):
    def openai(body):
        if "max_tokens" in body:
            return refuses(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        return calls("check_stock") if body.get("reasoning_effort") == "none" else refuses(400, NO_TOOLS)

    model_server.default = openai
    model_server.provider()
    assert ask().tool_calls
    assert ask().tool_calls
    assert len(model_server.requests) == 4


def test_a_model_that_must_reason_answers_without_tools(model_server):
    def openai(body):
        if "reasoning_effort" in body:
            return refuses(400, "Unsupported value: 'reasoning_effort' does not support 'none' with this model.")
        return refuses(400, NO_TOOLS) if "tools" in body else says("Yes")

    model_server.default = openai
    model_server.provider()
    assert ask().text == "Yes"


@pytest.mark.parametrize(
    ("name", "pieces", "whole"),
    [
        ("reasoning_content", ["Let me ", "look."], "Let me look."),
        ("reasoning_details", [[{"text": "Hm"}], [{"data": "sealed"}]], [{"text": "Hm"}, {"data": "sealed"}]),
    ],
    ids=["DeepSeek", "Gemini through OpenRouter"],
)
def test_reasoning_goes_back_with_a_tools_result(model_server, name, pieces, whole):
    model_server.script(Reply([*(delta(**{name: piece}) for piece in pieces), *calls("check_stock").parts]))
    model_server.default = lambda body: says("Yes") if body["messages"][1].get(name) == whole else refuses(400)
    model_server.provider()
    result = {"role": "tool", "tool_call_id": "call_check_stock", "content": "Plenty"}
    assert ask(ask().as_message(), result).text == "Yes"


def test_geminis_thinking_is_charged(model_server):
    model_server.script(says("Yes", usage={"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 1120}))
    model_server.provider(input_price=0, output_price=1)
    ask()
    assert Month.objects.get().spent == Decimal("0.00102")


def test_gemini_refuses_a_key_with_400_and_the_old_key_is_tried(model_server):
    error = [{"error": {"code": 400, "message": "API key not valid. Please pass a valid API key."}}]
    model_server.script(Reply([json.dumps(error)], 400, {"Content-Type": "application/json"}))
    model_server.provider(old_api_keys="sk-old")
    assert ask().text
    assert model_server.keys == ["sk-first", "sk-old"]


@pytest.mark.parametrize(
    ("refusal", "failure"),
    [
        (refuses(400, "API key not valid. Please pass a valid API key."), Failure.KEY),
        (refuses(400, "Your credit balance is too low to access the API."), Failure.CREDIT),
        (refuses(429, "insufficient_quota"), Failure.CREDIT),
        (refuses(402, "Payment required"), Failure.CREDIT),
    ],
)
def test_a_bad_key_or_spent_credit_is_named_at_once(model_server, refusal, failure):
    model_server.default = refusal
    model_server.provider()
    with pytest.raises(ProviderFailed):
        ask()
    provider = Provider.objects.get()
    assert (provider.last_failure, provider.is_in_cooldown) == (failure, True)


def test_typhoons_limit_a_second_is_waited_out(model_server, monkeypatch):
    monkeypatch.setattr(client, "BUSY_SECONDS", 0)
    model_server.script(refuses(429))
    model_server.provider()
    assert ask().text
