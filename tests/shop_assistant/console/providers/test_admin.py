import pytest
from django.test import Client
from django.urls import reverse

from memory.models import Trace, Turn
from providers.completion import complete
from providers.models import Call, Limits, Provider
from tests.fixtures.embeddings import answers_with
from tests.fixtures.model_server import calls, choice, reads, refuses, says

pytestmark = pytest.mark.django_db

LIST, ADD = "/admin/providers/provider/", "/admin/providers/provider/add/"


def page_of(provider):
    return reverse("admin:providers_provider_change", args=[provider.pk])


def button(provider, name):
    return reverse("admin:providers_provider_press", args=[provider.pk, name])


def check(provider, what):
    return reverse("admin:providers_provider_check", args=[provider.pk if provider else 0, what])


def form(server, **fields):
    usual = {"name": "A", "model": "m", "use": "main", "share": 10, "timeout": 15, "max_tokens": 500}
    return {**usual, "base_url": server.url, **fields}


def roles():
    return list(Provider.objects.order_by("pk").values_list("role", flat=True))


def test_a_model_is_tested_before_it_is_saved_and_its_key_is_never_shown(as_admin, model_server):
    pasted = form(model_server, key=" sk-secret ", base_url=f"{model_server.url}/chat/completions", name="")
    model_server.reading = reads("search", "item:rain jacket")
    model_server.script(calls("search_shop", product="jacket"), says(choice([1]) + "Try the <b>Monsoon</b>."))
    tested = as_admin.post(check(None, "test"), {**pasted, "input_price": 1, "output_price": 4}).text
    assert (tested.count("✓"), Provider.objects.count()) == (5, 0)
    assert "Try the &lt;b&gt;Monsoon" in tested
    assert "1,000 messages would cost about $0.54." in tested
    saved = as_admin.post(ADD, pasted, follow=True).text
    assert Provider.objects.values_list("name", "base_url", "exam").get() == ("m", model_server.url, "waiting")
    assert set(model_server.keys) == {"sk-secret"}
    assert "sk-secret" not in saved + tested + as_admin.get(page_of(Provider.objects.get())).text


def test_the_typed_values_are_tested_and_leave_the_saved_ones_alone(as_admin, model_server):
    model_server.accepted_keys = {"sk-first"}
    page = as_admin.post(check(model_server.provider(), "test"), form(model_server, key="sk-typo", model="newer"))
    assert "newer did not answer. The key was refused." in page.text
    assert "sk-" not in page.text
    saved = Provider.objects.get()
    assert (saved.keys, saved.model, saved.last_failure, saved.is_in_cooldown) == (["sk-first"], "scripted", "", False)


@pytest.mark.parametrize("what", ["models", "test"])
def test_the_saved_key_is_not_sent_to_a_newly_typed_address(as_admin, model_server, second_model_server, what):
    assert "Enter the key again" in as_admin.post(check(model_server.provider(), what), form(second_model_server)).text
    assert second_model_server.keys == []


def test_the_server_lists_its_chat_models_with_any_prices(as_admin, model_server):
    priced = {"id": "b", "pricing": {"prompt": "0.0000003", "completion": "0.0000025"}}
    varies = {"id": "auto", "pricing": {"prompt": "-1", "completion": "-1"}}
    model_server.script(answers_with({"data": [priced, varies, {"id": "models/c"}, {"id": "text-embedding"}, 7]}))
    listed = as_admin.post(check(None, "models"), {"base_url": model_server.url, "key": "sk-new"}).json()
    assert listed["models"] == {"auto": [], "b": ["0.3000", "2.5000"], "c": []}
    assert (model_server.requests, model_server.keys) == ([{"path": "/v1/models"}], ["sk-new"])


def test_a_server_with_no_list_says_so(as_admin, model_server):
    model_server.script(refuses(404))
    assert "type a name" in as_admin.post(check(None, "models"), {"base_url": model_server.url}).json()["message"]


def test_a_model_that_refuses_everything_or_is_out_of_budget_is_shown_as_such(as_admin, model_server):
    provider = model_server.provider()
    assert "No customer has used it yet." in as_admin.get(LIST).text
    Call.objects.create(provider=provider, purpose="reply", latency=1, failure="discarded")
    assert "1 of its last 1 requests failed." in as_admin.get(LIST).text
    model_server.default = refuses(400)
    complete([{"role": "user", "content": "Hi"}], purpose="reply", shopper_id=None)
    assert "The provider refused the request." in as_admin.get(LIST).text
    Limits.objects.update(monthly_budget=0)
    assert "budget is spent, so it is not being used" in as_admin.get(LIST).text


def test_only_another_model_takes_the_exam_again(as_admin, model_server):
    provider = model_server.provider(exam="failed", exam_score=3, exam_pass_mark=19)
    assert "It only words replies. In the exam it read 3 of 24" in as_admin.get(page_of(provider)).text
    for model, exam in [("scripted", "failed"), ("newer", "waiting")]:
        as_admin.post(page_of(provider), form(model_server, model=model))
        assert Provider.objects.get().exam == exam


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
    presses = [button(provider, name) for name in ("exam", "promote", "roll-back", "forget-old-keys")]
    presses += [check(which, what) for which in (provider, None) for what in ("models", "test")]
    assert {as_admin.get(press).status_code for press in presses} == {405}
    for response in [*map(client.get, pages), *map(client.post, pages + presses)]:
        assert response.status_code == 403 if who == "staff" else "/login/" in response.url
    assert (roles(), model_server.requests) == (["canary"], [])
