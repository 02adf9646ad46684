from playwright.sync_api import expect

from tests.fixtures.model_server import replies

MARKUP = '"><img class=injected src=x>'


def test_markup_from_a_product_and_from_the_model_stays_text(make_product, model_server, chat, page):
    make_product(f"Linen Shirt {MARKUP}", category="Shirt", options={f"Style {MARKUP}": [MARKUP, "Plain"]})
    model_server.provider()
    model_server.default = replies(f"Have a look {MARKUP}")
    expect(chat.say("Show me linen shirts")).to_contain_text(f"Have a look {MARKUP}")
    for _view in ("as it came", "from history"):
        expect(chat.log).to_contain_text(f"Linen Shirt {MARKUP}")
        expect(page.locator(".injected")).to_have_count(0)
        page.reload()
