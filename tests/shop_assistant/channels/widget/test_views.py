import gzip

from shop_assistant.channels.widget.models import Widget
from tests.fixtures.chat_page import Script


def test_the_loader_is_small_and_holds_no_secret(client, db):
    response = client.get("/widget.js", headers={"Accept-Encoding": "gzip"})
    assert len(response.content) < 5000
    assert Widget.current().secret.encode() not in gzip.decompress(response.content)
    assert not response.cookies


def test_only_the_shops_own_sites_may_frame_it(client, shop):
    shop.storefront_url = "https://shop.example/th/"
    shop.save()
    Widget.current()
    Widget.objects.update(allowed_origins="https://blog.example")
    response = client.get("/widget/")
    ancestors = response["Content-Security-Policy"].partition("frame-ancestors ")[2].partition(";")[0]
    assert set(ancestors.split()) == {"'self'", "https://blog.example", "https://shop.example"}
    assert "X-Frame-Options" not in response
    assert not response.cookies


def test_a_wrong_signature_gives_an_anonymous_shopper(client, conversation):
    conversation.channel = "widget"
    conversation.save()
    claim = {"customer": conversation.shopper.external_id, "signed_at": "1800000000", "signature": "0" * 64}
    signed_pass = client.post("/widget/sign-in/", {"token": "a" * 32, **claim}).json()["pass"]
    state = Script(Authorization=f"Visitor {signed_pass}").get("/chat/conversation/").json()
    assert state["asks_consent"]
    assert state["conversation"] != conversation.label


def test_a_guessable_token_is_refused(client, db):
    assert client.post("/widget/sign-in/", {"token": "undefined"}).status_code == 400
