from catalog.models import Shop, Variant
from memory.models import Trace
from tests.line_server import parts_of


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


def test_remember_me_is_followed_by_the_question_about_an_allergy(phone, line):
    phone.say("I am allergic to peanuts")
    phone.tap("Remember me")
    phone.tap("Yes, keep it")
    assert phone.shopper.facts.lasting().get().sensitive
    assert set(line.ways) == {"reply"}


def test_an_allergy_is_warned_of_beside_the_cart(phone, make_product):
    make_product("Peanut Cookies", category="Snack")
    phone.say("show me cookies")
    add = phone.button("Add to cart")
    phone.say("I am allergic to peanuts")
    phone.send(phone.event("postback", postback={"data": add["data"]}))
    assert "⚠ Peanut Cookies" in phone.screen


def test_options_show_in_full_and_on_a_computer(phone, line, make_product):
    small, large = "สีน้ำเงินเข้มลายดอกกุหลาบสีขาวขนาดเล็ก", "สีน้ำเงินเข้มลายดอกกุหลาบสีขาวขนาดใหญ่"
    make_product(category="Shirt", options={"Size": ["S", "M"], "Colour": [small, large]})
    phone.say("show me shirts")
    phone.tap("Add to cart")
    assert "quickReply" not in phone.screen
    assert {small, large} <= {part.get("text") for part in parts_of(line.sent[-1][2])}
    phone.tap(large)
    phone.tap("M")
    assert phone.shopper.cart_lines.get().variant.options == {"Size": "M", "Colour": large}
    assert set(line.ways) == {"reply"}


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
