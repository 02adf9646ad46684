import time

import pytest

from providers.calls import Attempt
from providers.exchange import ProviderFailed, Request
from providers.models import Failure, Provider
from tests.fixtures.model_server import Reply, delta, refuses, says
from tests.providers.samples import TOOL, Colour

pytestmark = pytest.mark.django_db


def ask(provider, **more):
    return Attempt(provider, Request([{"role": "user", "content": "Hi"}], "reply", **more)).run()


def failure_of(provider):
    with pytest.raises(ProviderFailed) as raised:
        ask(provider)
    return raised.value.failure


def test_temperature_is_left_out_unless_set(model_server):
    ask(model_server.provider())
    ask(model_server.provider(role="backup", temperature=0))
    assert ["temperature" in body for body in model_server.requests] == [False, True]


@pytest.mark.parametrize(
    ("field", "status", "message"),
    [
        ("max_tokens", 400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        ("temperature", 400, "Unsupported value: 'temperature' does not support 0.2 with this model."),
        ("tools", 400, "Function tools are not supported for this model in /v1/chat/completions."),
        ("tools", 400, "gemma does not support tools"),
        ("tools", 404, "No endpoints found that support tool use."),
        ("tools", 500, "tools param requires --jinja flag"),
        ("stream_options", 422, "Extra inputs are not permitted: stream_options"),
        ("response_format", 400, "This response_format type is unavailable now"),
        ("stream", 400, "Your organization must be verified to stream this model."),
    ],
)
def test_what_a_provider_refuses_is_left_out_from_then_on(model_server, field, status, message):
    model_server.default = lambda body: refuses(status, message) if field in body else says("Hello")
    model_server.provider(temperature=0.2)
    for _ in range(2):
        assert ask(Provider.objects.get(), tools=[TOOL], schema=Colour).text == "Hello"
    assert [field in body for body in model_server.requests] == [True, False, False]
    assert ("max_completion_tokens" in model_server.requests[-1]) == (field == "max_tokens")


def test_nothing_is_learnt_from_a_refusal_that_leaving_it_out_did_not_cure(model_server):
    model_server.default = refuses(400, "The tools are down.")
    with pytest.raises(ProviderFailed):
        ask(model_server.provider(), tools=[TOOL])
    assert Provider.objects.get().refuses == []


@pytest.mark.parametrize(
    ("reply", "failure"),
    [
        (refuses(401), Failure.KEY),
        (refuses(404), Failure.NOT_FOUND),
        (refuses(429, **{"Retry-After": "30"}), Failure.BUSY),
        (refuses(500), Failure.SERVER),
        (refuses(502, "upstream connect error"), Failure.SERVER),
        (refuses(400, "The maximum context length is 4096 tokens. Shorten the messages or tools."), Failure.TOO_LONG),
    ],
)
def test_an_error_is_named_and_not_retried(model_server, reply, failure):
    model_server.default = reply
    assert failure_of(model_server.provider()) == failure
    assert len(model_server.requests) == 1


def test_a_provider_that_hangs_is_given_up_on(model_server):
    model_server.script(model_server.hangs())
    assert failure_of(model_server.provider(timeout=0.2)) == Failure.SLOW


@pytest.mark.parametrize("filler", [": wait\n\n", delta(""), {"choices": []}])
def test_keep_alive_comments_and_empty_chunks_are_silence(model_server, filler):
    model_server.script(Reply([filler, lambda: time.sleep(0.05)] * 400))
    assert failure_of(model_server.provider(timeout=0.2)) == Failure.SLOW


def test_the_patience_setting_outranks_a_providers_own(model_server, settings):
    settings.MODEL_PATIENCE = 60
    model_server.script(Reply([lambda: time.sleep(0.3), delta("Hello", "stop")]))
    assert ask(model_server.provider(timeout=0.05)).text == "Hello"


def test_a_server_that_has_stopped_is_unreachable(model_server):
    provider = model_server.provider()
    model_server.stop()
    assert failure_of(provider) == Failure.UNREACHABLE


def test_the_environments_key_is_not_sent_to_a_provider_without_one(model_server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-environment")
    ask(model_server.provider(api_key=""))
    assert model_server.keys == ["none"]


def test_the_working_key_survives_a_mistyped_new_one_and_is_never_logged(model_server, caplog):
    model_server.accepted_keys = {"sk-first"}
    provider = model_server.provider()
    provider.rotate_key("sk-typo")
    provider.rotate_key("sk-typo-again")
    assert ask(provider).text
    model_server.accepted_keys = set()
    assert failure_of(provider) == Failure.KEY
    assert "sk-" not in caplog.text
