import pytest

from catalog.models import Product
from shop_assistant.channels.webhooks.applying import apply_waiting
from shop_assistant.channels.webhooks.models import Delivery, Source
from tests.processes import wait_for

TOTE = {"id": 5, "handle": "tote", "title": "Tote", "variants": [{"id": 9, "price": "350"}]}


@pytest.mark.parametrize("platform", ["shopify", "woocommerce"])
def test_a_wrong_signature_is_refused_and_so_is_any_before_a_secret_is_set(deliver, platform):
    assert deliver(platform, "products/create", TOTE, secret="wrong").status_code == 401
    Source.objects.update(shopify_secret="", woocommerce_secret="")
    assert deliver(platform, "products/create", TOTE, secret="").status_code == 401
    assert list(Delivery.objects.values_list("state", "payload")) == [("failed", {})]


def test_a_repeat_does_not_undo_what_followed(deliver):
    for title, delivery_id in (("Tote", "a"), ("Big Tote", "b"), ("Tote", "a")):
        assert (
            deliver("shopify", "products/update", TOTE | {"title": title}, delivery_id=delivery_id).status_code == 200
        )
    assert Product.objects.get().title == "Big Tote"


@pytest.mark.parametrize(
    "body", [b"{", b"[" * 5000, {"id": 5}, TOTE | {"title": "x" * 600}], ids=["cut", "deep", "short", "long"]
)
def test_a_bad_payload_is_recorded_and_holds_nothing_up(deliver, body):
    assert deliver("shopify", "products/update", body).status_code == 200
    deliver("shopify", "products/update", TOTE | {"title": "To\0te", "tags": ["a\0"]})
    assert Delivery.objects.get(state="failed").problem
    assert Product.objects.get().title == "Tote"


def test_a_delivery_waits_out_an_import(deliver, during_import):
    with during_import():
        assert deliver("shopify", "products/create", TOTE).status_code == 200
        assert not Product.objects.exists()
    apply_waiting()
    assert Product.objects.exists()


def test_a_real_worker_applies_it(worker, deliver):
    deliver("shopify", "products/create", TOTE, apply=False)
    wait_for(Product.objects.exists)
    assert Delivery.objects.get().state == "done"
