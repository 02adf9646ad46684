import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from catalog.models import Product
from shop_assistant.channels.line import product_pictures
from shop_assistant.channels.line.product_pictures import picture_url
from shop_assistant.demo import files
from tests.fixtures.pictures import opened, photo


class Storefront(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_response({"/large.webp": 200, "/moved": 302, "/loop": 302}.get(self.path, 404))
        self.send_header("Location", "/large.webp" if self.path == "/moved" else "/loop")
        self.end_headers()
        if self.path == "/large.webp":
            self.wfile.write(photo((2400, 1200), "WEBP"))

    def log_message(self, *args):
        pass


@pytest.fixture
def storefront():
    with HTTPServer(("127.0.0.1", 0), Storefront) as server:
        server.paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def on_card(settings, client, db):
    settings.PUBLIC_URL = "https://localhost"
    return lambda image: client.get(picture_url(Product.objects.update_or_create(defaults={"image": image})[0]))


def test_a_large_webp_becomes_a_small_jpeg_once(on_card, storefront, monkeypatch):
    monkeypatch.setattr(product_pictures, "public_address", str)
    for _phone in range(2):
        picture = opened(on_card(f"{storefront.url}/moved").content)
        assert (picture.format, picture.size) == ("JPEG", (800, 400))
    assert storefront.paths == ["/moved", "/large.webp"]
    assert on_card(f"{storefront.url}/loop").status_code == on_card(f"{storefront.url}/gone").status_code == 404


def test_nothing_is_fetched_from_a_private_address(on_card, storefront):
    assert on_card(f"{storefront.url}/large.webp").status_code == 404
    assert storefront.paths == []


def test_a_sample_picture_is_drawn(on_card):
    name = next(iter(files.read("pictures").values()))
    assert opened(on_card(f"/samples/{name}.svg").content).format == "JPEG"


def test_only_a_signed_address_is_served(on_card, client):
    assert picture_url(Product(image="")) == ""
    assert client.get("/line/products/1-abcdef12:x.jpg").status_code == 404
