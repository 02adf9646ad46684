ORDER = {"customer": "ann", "status": "paid", "total": "180", "lines": [{"title": "Tea", "quantity": 2, "price": "90"}]}


def test_an_order_is_written_updated_and_deleted(api):
    written = api.put("orders/%231001", ORDER)
    assert (written.status_code, written.json()["number"], written.json()["total"]) == (201, "#1001", "180.00")

    api.put("orders/%231001", {"tracking_number": "TH123"})
    shipped = api.get("orders/1001").json()
    assert (shipped["status"], shipped["lines"]) == ("shipped", written.json()["lines"])

    api.delete("orders/1001")
    assert api.get("orders/1001").status_code == 404


def test_a_batch_is_listed_by_customer(api):
    orders = [{**ORDER, "number": "1"}, {**ORDER, "number": "2", "customer": "bob"}]
    assert api.post("orders", {"orders": orders}).json()["added"] == 2
    assert [order["number"] for order in api.get("orders?customer=bob").json()["results"]] == ["2"]


def test_a_tracking_link_must_be_a_web_address(api):
    assert api.put("orders/1", {"tracking_url": "javascript:alert(1)"}).status_code == 400
