from catalog.models import Shop, Variant
from memory.models import Trace
from sales.models import Bill


def test_consent_rating_and_the_private_link(phone, client):
    phone.say("I wear size M")
    phone.tap("Remember me")
    assert phone.shopper.facts.lasting().count() == 1
    phone.tap("What we remember")
    page = client.get(phone.button("What we remember")["uri"])
    assert "I wear size M" in page.text
    assert "/line/unlink/" not in page.text
    phone.say("hello")
    phone.tap("👎")
    assert Trace.objects.latest("pk").rating == -1
    phone.tap("Ask our staff")
    assert phone.conversation.handoffs.get().reason == "asked"


def test_from_a_card_to_an_order_request(phone, line, client, make_product):
    make_product(category="Shirt", options={"Size": ["S", "M"], "Colour": ["Red", "Blue"]})
    phone.say("show me shirts")
    for label in ("Add to cart", "Blue", "M"):
        phone.tap(label)
    assert phone.shopper.cart_lines.get().variant.options == {"Size": "M", "Colour": "Blue"}
    assert set(line.ways) == {"reply"}
    url = phone.button("Order now")["uri"]
    assert client.get(url.replace("key=", "key=x")).status_code == 403
    client.post(url, {"name": "Malee", "phone": "0812345678", "address": "Bangkok", "payment": "PromptPay"})
    phone.wait()
    assert Bill.objects.get().number in phone.screen


def test_more_options_than_fit_are_paged(phone, make_product):
    make_product(category="Shirt", options={"Print": [f"P{number:02}" for number in range(15)]})
    phone.say("show me shirts")
    for label in ("Add to cart", "More…", "P14", "Remove"):
        phone.tap(label)
    assert "Your cart is empty" in phone.screen


def test_checkout_leads_to_the_storefront_with_the_cart_as_it_is_now(phone, client, make_product):
    make_product(category="Shirt")
    Shop.objects.update_or_create(id=1, defaults={"platform": "shopify", "storefront_url": "https://shop.example"})
    Variant.objects.update(external_id="42")
    phone.say("show me shirts")
    phone.tap("Add to cart")
    phone.shopper.cart_lines.update(quantity=2)
    assert client.get(phone.button("Check out")["uri"]).url == "https://shop.example/cart/42:2"
    assert phone.conversation.checkout_click
