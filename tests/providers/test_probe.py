import pytest

from providers.exchange import ProviderFailed
from providers.models import Provider
from providers.probe import probe
from tests.fixtures.model_server import calls, says

pytestmark = pytest.mark.django_db


def test_a_capable_provider_gets_back_what_it_once_refused(model_server):
    model_server.script(says("Hello"), calls("check_stock", product="rice"), says({"colour": "blue"}))
    assert all(probe(model_server.provider(refuses=["tools"])).works.values())
    assert Provider.objects.get().refuses == []


def test_a_server_that_drops_tools_silently_is_found_out(model_server):
    model_server.default = says("Hello", usage=None)
    works = probe(model_server.provider()).works
    assert [feature for feature in works if works[feature]] == ["stream"]
    assert Provider.objects.get().refuses == ["tools"]


def test_an_old_key_does_not_make_a_wrong_new_one_pass(model_server):
    model_server.accepted_keys = {"sk-old"}
    with pytest.raises(ProviderFailed):
        probe(model_server.provider(old_api_keys="sk-old"))
