from contextlib import suppress
from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from providers.calls import Attempt
from providers.exchange import ProviderFailed, Request
from providers.models import Call, Month, Provider
from tests.fixtures.model_server import HANG_UP, Reply, delta, refuses, says

pytestmark = pytest.mark.django_db


def ask(provider, purpose="reply"):
    with suppress(ProviderFailed):
        Attempt(provider, Request([{"role": "user", "content": "Hi " * 100}], purpose)).run()
    return Call.objects.latest("pk")


def test_reported_usage_is_recorded_and_charged(model_server):
    call = ask(model_server.provider())
    assert (call.prompt_tokens, call.completion_tokens, call.estimated) == (100, 20, False)
    assert call.cost == Month.objects.get().spent == Decimal("0.00018")


@pytest.mark.parametrize("reply", [says("word " * 40, usage=None), Reply([delta("word " * 40), HANG_UP])])
def test_missing_usage_is_estimated(model_server, reply):
    model_server.script(reply)
    call = ask(model_server.provider())
    assert call.estimated
    assert 70 < call.prompt_tokens < 130
    assert 30 < call.completion_tokens < 60


def test_a_refused_request_costs_nothing(model_server):
    model_server.script(refuses(500))
    assert ask(model_server.provider()).cost == Month.objects.get().spent == 0


def test_a_provider_that_keeps_failing_is_paused_as_long_as_it_asks_and_a_success_clears_it(model_server):
    model_server.script(*[refuses(429, **{"Retry-After": "300"})] * 3)
    provider = model_server.provider()
    for is_paused in (False, False, True):
        ask(provider)
        assert Provider.objects.get().is_in_cooldown == is_paused
    assert Provider.objects.get().cooldown_until > timezone.now() + timedelta(seconds=200)
    ask(provider)
    assert Provider.objects.values_list("cooldown_until", "failures_in_a_row").get() == (None, 0)


def test_failures_with_successes_between_start_no_cooldown(model_server):
    model_server.script(*[refuses(500), refuses(500), says("Hello")] * 2, refuses(500))
    provider = model_server.provider()
    for _ in range(7):
        ask(provider)
        assert not Provider.objects.get().is_in_cooldown


@pytest.mark.parametrize(("purpose", "is_paused"), [("reply", True), ("read", False), ("profile", False)])
def test_only_slow_replies_start_a_cooldown(model_server, purpose, is_paused):
    model_server.default = model_server.hangs()
    provider = model_server.provider(timeout=0.05)
    assert all(ask(provider, purpose).cost for _ in range(3))
    assert Provider.objects.get().is_in_cooldown == is_paused


@pytest.mark.parametrize("refusal", [refuses(400, "The prompt was filtered."), refuses(403, "Your input was flagged")])
def test_one_shoppers_request_cannot_start_a_cooldown(model_server, refusal):
    model_server.default = refusal
    provider = model_server.provider()
    assert all(ask(provider).failure for _ in range(3))
    assert not Provider.objects.get().is_in_cooldown
