from functools import partial

import pytest

from catalog.importers import import_products
from catalog.models import Order, Product, Shop, Variant


def product(minute, **fields):
    return {
        "id": 20,
        "name": "Jam",
        "sku": "JAM",
        "regular_price": "100",
        "sale_price": "",
        "date_modified_gmt": f"2026-03-01T10:{minute:02}:00",
        **fields,
    }


def tee(minute, **fields):
    return product(minute, id=11, name="Tee", sku="TEE", type="variable", regular_price="", **fields)


def red_tee(minute, **fields):
    attributes = [{"name": "Color", "option": "Red"}]
    return product(minute, id=12, parent_id=11, sku="TEE-R", type="variation", attributes=attributes, **fields)


@pytest.fixture
def send(deliver):
    return partial(deliver, "woocommerce")


@pytest.mark.parametrize("path", ["/webhooks/woocommerce/", "/webhooks/woocommerce"])
def test_the_unsigned_ping_gets_200_and_never_a_redirect(client, path):
    assert client.post(path, "webhook_id=3", "application/x-www-form-urlencoded").status_code == 200


def test_colliding_delivery_ids_lose_nothing_and_late_news_is_ignored(send):
    for minute, price in ((0, "100"), (2, "120"), (1, "110")):
        send("product.updated", product(minute, regular_price=price), delivery_id="same")
    assert Variant.objects.get().price == 120


def test_it_updates_the_product_that_the_export_brought(send, exports):
    added = import_products(exports / "woocommerce.csv").added
    send("product.updated", product(0, sku="JAM-2", stock_status="outofstock"))
    assert Product.objects.count() == added
    assert not Variant.objects.get(external_id="20").in_stock


@pytest.mark.parametrize("fields", [{"regular_price": ""}, {"status": "draft"}, {"catalog_visibility": "hidden"}])
def test_what_woocommerce_stops_selling_is_not_offered(send, fields):
    send("product.created", product(0))
    send("product.updated", product(1, **fields))
    assert not Variant.objects.for_sale().exists()


def test_a_variation_waits_for_its_parent(send):
    send("product.updated", red_tee(1))
    send("product.created", tee(0, variations=[]))
    assert Variant.objects.for_sale().get().options == {"Color": "Red"}


def test_a_parent_removes_only_variations_older_than_itself(send):
    send("product.created", tee(0, variations=[]))
    send("product.updated", red_tee(2))
    send("product.updated", tee(1, variations=[]))
    assert Variant.objects.exists()
    send("product.updated", tee(3, variations=[]))
    assert not Variant.objects.exists()


def test_variations_follow_stock_counted_on_the_parent(send, exports):
    import_products(exports / "woocommerce.csv")
    send("product.updated", tee(0, manage_stock=True, stock_quantity=0, variations=[12, 13]))
    assert dict(Variant.objects.filter(product__handle="TEE").values_list("sku", "in_stock")) == {
        "TEE-R": False,
        "TEE-B": False,
    }


def test_deleting_and_restoring(send):
    send("product.created", product(0))
    send("product.deleted", {"id": 20})
    send("product.updated", product(1))
    assert not Product.objects.get().published
    send("product.restored", product(2))
    assert Product.objects.get().published


def test_a_guests_order_with_tracking(send):
    tracking = {"key": "_wc_shipment_tracking_items", "value": [{"tracking_number": "TH1"}]}
    order = {
        "id": 77,
        "number": "77",
        "status": "completed",
        "customer_id": 0,
        "billing": {"email": "mali@example.com"},
        "meta_data": [{"key": "note", "value": "x"}, tracking],
        "line_items": [{"name": "Jam", "product_id": 20, "quantity": 3, "price": 33.333333}],
    }
    send("order.updated", order)
    assert Order.objects.values_list("status", "customer", "tracking_number").get() == ("shipped", "", "TH1")


def test_what_a_webhook_does_not_include_is_kept(send, exports):
    import_products(exports / "woocommerce.csv")
    before = [
        Product.objects.values("tags", "category", "specifications", "description", "published"),
        Variant.objects.values("stock", "sku", "options"),
    ]
    before = [list(rows.order_by("pk")) for rows in before]
    send("product.updated", {"id": 20, "regular_price": "100"})
    assert [
        list(model.objects.order_by("pk").values(*rows[0]))
        for model, rows in zip((Product, Variant), before, strict=True)
    ] == before
    assert Variant.objects.get(product__handle="JAM").price == 100


def test_tax_that_the_storefront_adds_is_charged_and_kept_by_the_next_import(send, exports, import_text):
    send("product.updated", (exports / "woo-tax-webhook.json").read_bytes())
    assert Variant.objects.get().price == 107
    import_text(
        "ID,Type,SKU,Name,Tax status,Regular price\n810,simple,TAX1,Stamp,taxable,100\n2,simple,B,Book,none,100"
    )
    assert dict(Variant.objects.values_list("sku", "price")) == {"TAX1": 107, "B": 100}


def test_tax_during_a_sale(send):
    shown = "<del>&#3647;1,070.00</del> Original price was: 1,070.00. <ins><bdi>&#3647;</bdi>856.00</ins>"
    send("product.updated", product(0, regular_price="1000", sale_price="800", price="800", price_html=shown))
    assert Variant.objects.values_list("price", "sale_price").get() == (1070, 856)


def test_the_version_decides_the_cart_link(send):
    for version, has_links in (("10.1.2", True), ("9.8.1", False)):
        send("product.updated", product(0), headers={"User-Agent": f"WooCommerce/{version} Hookshot (WordPress/6.8)"})
        assert Shop.objects.get().has_checkout_links == has_links
