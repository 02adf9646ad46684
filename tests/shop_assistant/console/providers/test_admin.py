import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from memory.models import Trace, Turn
from providers.models import Call, Limits, Provider
from tests.fixtures.model_server import calls, says

pytestmark = pytest.mark.django_db

LIST, ADD = "/admin/providers/provider/", "/admin/providers/provider/add/"


def page_of(provider):
    return reverse("admin:providers_provider_change", args=[provider.pk])


def button(provider, name):
    return reverse("admin:providers_provider_press", args=[provider.pk, name])


def form(server, **fields):
    usual = {"name": "A", "model": "m", "use": "main", "share": 10, "timeout": 15, "max_tokens": 500}
    return {**usual, "base_url": server.url, **fields}


def roles():
    return list(Provider.objects.order_by("pk").values_list("role", flat=True))


def test_a_model_is_added_and_tested_and_its_key_never_shown(as_admin, model_server):
    pasted = form(model_server, key=" sk-secret ", base_url=f"{model_server.url}/chat/completions")
    page = as_admin.post(ADD, pasted, follow=True)
    model_server.script(says("Hello"), calls("check_stock", product="rice"), says({"colour": "blue"}))
    tested = as_admin.post(button(Provider.objects.get(base_url=model_server.url), "test"), follow=True)
    assert tested.text.count("✓") == 4
    assert set(model_server.keys) == {"sk-secret"}
    assert "sk-secret" not in page.text + tested.text + as_admin.get(LIST).text


def test_a_wrong_key_is_explained_without_repeating_it(as_admin, model_server):
    model_server.accepted_keys = set()
    page = as_admin.post(button(model_server.provider(), "test"), follow=True)
    assert "The key was refused." in page.text
    assert "sk-first" not in page.text


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"key": "กุญแจ"}, "key"),
        ({"input_price": 1}, "output_price"),
        ({"base_url": "file:///etc", "key": "sk-second"}, "base_url"),
        ({"base_url": "http://ollama:11434/v1"}, "key"),
        ({"share": 0}, "share"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(as_admin, model_server, fields, error):
    page = as_admin.post(page_of(model_server.provider()), form(model_server, **fields))
    assert list(page.context["adminform"].form.errors) == [error]
    assert Provider.objects.get().name == "Scripted"


def test_the_old_key_is_forgotten_only_once_the_new_one_works(as_admin, model_server):
    provider = model_server.provider()
    as_admin.post(page_of(provider), form(model_server))
    assert Provider.objects.get().keys == ["sk-first"]
    as_admin.post(page_of(provider), form(model_server, key="sk-second"))
    for accepted, kept in [("sk-first", ["sk-second", "sk-first"]), ("sk-second", ["sk-second"])]:
        model_server.accepted_keys = {accepted}
        as_admin.post(button(provider, "forget-old-keys"))
        assert Provider.objects.get().keys == kept


def test_old_keys_do_not_follow_to_a_new_address(as_admin, model_server, second_model_server):
    as_admin.post(page_of(model_server.provider()), form(second_model_server, key="sk-second"))
    assert Provider.objects.get().keys == ["sk-second"]


def test_a_trial_is_promoted_and_rolled_back_in_one_click(as_admin, model_server):
    model_server.provider()
    as_admin.post(ADD, form(model_server, use="canary"))
    canary = Provider.objects.get(role="canary")
    assert button(canary, "roll-back") in as_admin.post(button(canary, "promote"), follow=True).text
    assert roles() == ["backup", "main"]
    for _ in range(2):
        as_admin.post(button(canary, "roll-back"))
        assert roles() == ["main", "off"]


def test_a_trial_is_compared_with_the_main_model(as_admin, model_server, conversation):
    main, canary = model_server.provider(), model_server.provider(role="canary")
    for provider, latency, rating in [(main, 1000, 1), (main, 3000, -1), (canary, 500, 1)]:
        reply = Turn.objects.create(shopper=conversation.shopper, conversation=conversation, role="assistant")
        Trace.objects.create(reply=reply, provider_id=provider.pk, latency=latency, rating=rating)
        Call.objects.create(provider=provider, purpose="reply", latency=latency, cost="0.002")
    Call.objects.create(provider=canary, purpose="reply", latency=1, failure="slow")
    assert [row[1:] for row in as_admin.get(LIST).context["comparison"]["rows"]] == [
        ("2", "1"),
        ("2.0 s", "0.5 s"),
        ("2.9 s", "0.5 s"),
        ("0% (0/2)", "50% (1/2)"),
        ("$2.00", "$2.00"),
        ("50% (1/2)", "100% (1/1)"),
    ]


def test_the_environments_model_can_be_priced_but_not_moved(as_admin, settings, model_server, second_model_server):
    settings.CHAT_MODEL, settings.OPENAI_BASE_URL = "one", model_server.url
    as_admin.get(LIST)
    as_admin.post(page_of(Provider.objects.get()), form(second_model_server, input_price=1, output_price=2))
    assert list(Provider.objects.values_list("base_url", "input_price")) == [(model_server.url, 1)]


def test_a_model_that_has_been_used_can_be_deleted_and_its_costs_stay(as_admin, model_server):
    provider = model_server.provider()
    Call.objects.create(provider=provider, purpose="reply", latency=1)
    as_admin.post(f"{LIST}{provider.pk}/delete/", {"post": "yes"})
    assert (Provider.objects.count(), Call.objects.count()) == (0, 1)


def test_the_list_takes_as_many_queries_however_long(as_admin, model_server):
    def queries_with_another():
        model_server.provider(role="backup")
        with CaptureQueriesContext(connection) as queries:
            as_admin.get(LIST)
        return len(queries)

    queries_with_another()
    assert queries_with_another() == queries_with_another()


@pytest.mark.parametrize("who", ["staff", "outsider"])
def test_only_admins_get_in(as_admin, as_staff, model_server, who):
    client = as_staff if who == "staff" else Client()
    provider = model_server.provider(role="canary")
    pages = [
        LIST,
        ADD,
        page_of(provider),
        "/admin/providers/limits/",
        f"/admin/providers/limits/{Limits.current().pk}/change/",
    ]
    assert {as_admin.get(page, follow=True).status_code for page in pages} == {200}
    presses = [button(provider, name) for name in ("test", "promote", "roll-back", "forget-old-keys")]
    assert {as_admin.get(press).status_code for press in presses} == {405}
    for response in [*map(client.get, pages), *map(client.post, pages + presses)]:
        assert response.status_code == 403 if who == "staff" else "/login/" in response.url
    assert (roles(), model_server.requests) == (["canary"], [])
