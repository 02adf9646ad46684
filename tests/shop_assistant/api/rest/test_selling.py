import pytest

from catalog.models import Variant
from sales.models import Bill, Selling
from shop_assistant.api.models import Scope
from shop_assistant.console.models import AuditEntry
from tests.fixtures.api import Api
from tests.fixtures.sales import draft


def test_settings_change_only_where_given_and_it_is_logged(api, selling):
    answer = api.put("selling", {"shipping_fee": "40", "cod_fee": None}).json()
    assert (answer["shipping_fee"], answer["cod_fee"], answer["promptpay_id"]) == ("40.00", None, "0812345678")
    assert api.get("selling").json() == answer
    assert AuditEntry.objects.get().username == "API key test"


@pytest.mark.parametrize("body", [{"promptpay_id": "12345"}, {"shipping_fee": "-1"}, {"hold_hours": 0}])
def test_bad_settings_are_refused(api, selling, body):
    assert api.put("selling", body).status_code == 400


def test_a_key_for_orders_cannot_change_where_money_goes(make_key, selling):
    assert Api(make_key(Scope.ORDERS_WRITE)).put("selling", {"promptpay_id": "0899999999"}).status_code == 403
    assert Selling.current().promptpay_id == "0812345678"


def test_a_bill_goes_from_draft_to_shipped(api, conversation, variant, selling):
    path = f"bills/{draft(conversation, variant).number}"

    def take(step, **more):
        return api.post(f"{path}/steps", {"step": step, **more})

    seen = api.get(path).json()
    Variant.objects.update(price=600)
    assert [take("agree").status_code, take("agree", version=seen["version"]).status_code] == [400, 409]
    agreed = take("agree", version=api.get(path).json()["version"]).json()
    assert (agreed["status"], agreed["total"], agreed["recipient"]["postcode"]) == (
        "awaiting_payment",
        "650.00",
        "10110",
    )
    assert api.get(f"{path}/promptpay.png").content.startswith(b"\x89PNG")
    assert [take(step).status_code for step in ("ship", "mark_paid", "pack")] == [409, 200, 200]
    assert api.get(f"{path}/promptpay.png").status_code == 404
    take("ship", tracking_number="TH123", note="Enjoy!")
    told = list(conversation.turns.order_by("pk").values_list("text", flat=True))
    assert ["transfer ฿650" in told[0], "received ฿650" in told[1], told[2].endswith("TH123\n\nEnjoy!")] == [True] * 3
    assert api.get("bills", {"status": "shipped", "customer": "malee"}).json()["count"] == 1


def test_a_discount_is_shown_to_the_shopper_to_agree_to(api, bill, conversation):
    changed = api.patch(f"bills/{bill.number}", {"discount": "30", "version": bill.version}).json()
    assert (changed["status"], changed["total"]) == ("draft", "1200.00")
    assert "Total: ฿1,200" in conversation.turns.get().text


def test_whoever_erases_a_shopper_is_told_of_an_open_order(api, bill):
    assert api.delete("shoppers/malee").json() == {"open_bills": [bill.number]}
    assert Bill.objects.get().address
