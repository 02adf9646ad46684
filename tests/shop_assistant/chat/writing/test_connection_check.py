import pytest

from providers.exchange import ProviderFailed
from providers.models import Provider
from shop_assistant.chat.writing.connection_check import probe
from tests.fixtures.model_server import calls, choice, reads, refuses, says

pytestmark = pytest.mark.django_db


def test_a_capable_provider_gets_back_what_it_once_refused(model_server):
    model_server.reading = reads("search")
    model_server.script(calls("search_shop", product="jacket"), says(choice([1]) + "Here it is."))
    findings = probe(model_server.provider(refuses=["tools"]))
    assert (all(findings.works.values()), findings.reply) == (True, "Here it is.")
    assert Provider.objects.get().refuses == []


def test_a_server_that_ignores_tools_and_schemas_is_found_out(model_server):
    model_server.default = says("Hello", usage=None)
    works = probe(model_server.provider()).works
    assert [feature for feature in works if works[feature]] == ["stream"]


def test_a_server_that_fails_after_a_tool_call_is_given_no_tools(model_server):
    model_server.script(calls("search_shop", product="jacket"), refuses(400))
    assert probe(model_server.provider()).reply == "Happy to help."
    assert Provider.objects.get().refuses == ["tools"]


def test_an_old_key_does_not_make_a_wrong_new_one_pass(model_server):
    model_server.accepted_keys = {"sk-old"}
    with pytest.raises(ProviderFailed):
        probe(model_server.provider(old_api_keys="sk-old"))
