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


def ask(provider):
    with suppress(ProviderFailed):
        Attempt(provider, Request([{"role": "user", "content": "Hi " * 100}], "reply")).run()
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


def test_a_failing_provider_rests_as_long_as_it_asks_and_a_success_clears_it(model_server):
    model_server.script(refuses(429, **{"Retry-After": "300"}))
    ask(model_server.provider())
    assert Provider.objects.get().resting_until > timezone.now() + timedelta(seconds=200)
    ask(Provider.objects.get())
    assert not Provider.objects.get().is_resting


def test_one_shoppers_request_cannot_put_a_provider_to_rest(model_server):
    model_server.script(refuses(400, "The prompt was filtered."))
    assert ask(model_server.provider()).failure
    assert not Provider.objects.get().is_resting
