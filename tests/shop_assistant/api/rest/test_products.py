from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalog.models import Product

TEA = {
    "title": "Jasmine tea",
    "variants": [
        {"sku": "T/1", "options": {"Size": "100 g"}, "price": "90", "stock": 3},
        {"sku": "T/2", "options": {"Size": "500 g"}, "price": "400", "sale_price": "350", "stock": 0},
    ],
}


def offers(product):
    return [(variant["price"], variant["in_stock"]) for variant in product["variants"]]


def test_a_product_is_written_found_restocked_and_deleted(api):
    assert [api.put("products/tea", TEA).status_code for _ in range(2)] == [201, 200]
    assert offers(api.get("products?q=jasmine").json()["results"][0]) == [("90.00", True), ("350.00", False)]
    assert api.put("stock/T/2", {"stock": 5}).status_code == 200
    assert offers(api.get("products/tea").json()) == [("90.00", True), ("350.00", True)]
    assert api.delete("products/tea").status_code == 204
    assert api.put("stock/T/2", {"stock": 5}).status_code == 404


def test_what_is_left_out_is_kept(api):
    before = api.put("products/tea", TEA).json()
    assert api.put("products/tea", {"brand": "Doi"}).json() == {**before, "brand": "Doi"}


def test_a_hidden_product_is_never_listed(api):
    api.put("products/tea", {**TEA, "published": False})
    assert [api.get(path).json()["count"] for path in ("products", "products?q=jasmine")] == [0, 0]
    assert api.get("products/tea").status_code == 404


def test_a_batch_with_one_bad_product_changes_nothing(api):
    response = api.post("products", {"products": [{"handle": "tea", **TEA}, {"handle": "nameless"}]})
    assert (response.status_code, response.json()["detail"]) == (400, "nameless: The product has no name.")
    assert not Product.objects.exists()


def test_pages_cover_everything_at_a_constant_number_of_queries(api):
    api.post("products", {"products": [{"handle": f"tea-{number}", **TEA} for number in range(201)]})
    api.get("products")
    with CaptureQueriesContext(connection) as few:
        api.get("products?limit=1")
    expected = len(few)
    with CaptureQueriesContext(connection) as many:
        first = api.get("products?limit=999").json()
    assert len(many) == expected
    assert (first["count"], len(first["results"])) == (201, 200)
    assert [product["handle"] for product in api.get(first["next"].split("/v1/")[1]).json()["results"]] == ["tea-200"]
