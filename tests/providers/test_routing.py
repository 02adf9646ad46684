import pytest

from providers.completion import complete
from providers.models import Provider
from providers.routing import has_provider, in_trial, providers_in_use, route

pytestmark = pytest.mark.django_db


def test_a_tenth_of_shoppers_get_the_canary_and_stay_with_it(model_server, second_model_server):
    main, canary = model_server.provider(), second_model_server.provider(role="canary", share=10)
    providers = providers_in_use()
    routes = {shopper: route(providers, shopper) for shopper in range(1, 2001)}
    chosen = [shopper for shopper, order in routes.items() if order == [canary, main]]
    assert 160 <= len(chosen) <= 240
    assert list(routes.values()).count([main]) == 2000 - len(chosen)
    for _ in range(3):
        complete([{"role": "user", "content": "Hi"}], purpose="profile", shopper_id=chosen[0])
    assert (len(model_server.requests), len(second_model_server.requests)) == (0, 3)
    canary.share = 30
    assert all(in_trial(canary, shopper) for shopper in chosen)


def test_a_key_alone_calls_no_model(settings):
    settings.OPENAI_API_KEY = "sk-environment"
    assert not has_provider()


def test_the_environments_provider_is_used_and_its_key_not_stored(settings, model_server):
    settings.CHAT_MODEL, settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY = "one", model_server.url, "sk-environment"
    assert complete([{"role": "user", "content": "Hi"}], purpose="profile", shopper_id=1)
    assert model_server.keys == ["sk-environment"]
    settings.CHAT_MODEL = "two"
    assert [(provider.model, provider.role, provider.api_key) for provider in providers_in_use()] == [
        ("two", "main", "")
    ]
    settings.CHAT_MODEL = ""
    assert not has_provider()


def test_the_environments_provider_does_not_displace_the_one_staff_chose(settings, model_server):
    chosen = model_server.provider()
    settings.CHAT_MODEL, settings.OPENAI_BASE_URL = "one", model_server.url
    assert route(providers_in_use(), 1) == [chosen, Provider.objects.get(from_environment=True)]
