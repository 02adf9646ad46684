import pytest

from catalog.models import Product
from shop_assistant.channels.line.layout.products import picture_url
from shop_assistant.demo import files


@pytest.mark.parametrize("image", ["", "http://shop.example/a.jpg", "https://shop.example/a.webp"])
def test_a_picture_that_line_cannot_show_is_left_out(image):
    assert picture_url(Product(image=image)) == ""


def test_a_sample_picture_is_served_as_png(settings, client):
    settings.PUBLIC_URL = "https://localhost"
    name = next(iter(files.read("pictures").values()))
    assert client.get(picture_url(Product(image=f"/samples/{name}.svg"))).content.startswith(b"\x89PNG")


def test_long_cards_stay_within_the_limits(phone, make_product):
    for number in range(6):
        make_product(f"Shirt {number} " + "ยาว😊" * 50, handle=f"shirt-{number}", category="Shirt")
    phone.say("show me shirts")
    assert phone.screen.count('"bubble"') > 1
