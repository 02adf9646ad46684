from playwright.sync_api import expect

from providers.models import Provider
from tests.fixtures.embeddings import answers_with
from tests.fixtures.model_server import calls, choice, reads, says


def test_a_model_is_picked_from_the_servers_list_tested_and_saved(console_window, admin_member, model_server):
    listed = {"data": [{"id": "small", "pricing": {"prompt": "0.000001", "completion": "0.000004"}}, {"id": "large"}]}
    model_server.script(answers_with(listed), calls("search_shop", product="jacket"), says(choice([1]) + "We do!"))
    model_server.reading = reads("search")
    page = console_window(admin_member)
    page.goto("/admin/providers/provider/add/")
    page.select_option("#id_service", label="Typhoon")
    expect(page.locator("#id_base_url")).to_have_value("https://api.opentyphoon.ai/v1")
    page.select_option("#id_service", value="")
    page.fill("#id_base_url", model_server.url)
    page.fill("#id_key", "sk-pasted")
    page.focus("#id_model")
    expect(page.locator("#models option")).to_have_count(2)
    page.fill("#id_model", "small")
    page.click("#test-model")
    expect(page.locator("#test-result")).to_contain_text("1,000 messages would cost about $0.54.")
    page.click("[name=_save]")
    expect(page.locator("#result_list")).to_contain_text("reading exam")
    assert Provider.objects.values_list("name", "role", "output_price").get() == ("small", "main", 4)
