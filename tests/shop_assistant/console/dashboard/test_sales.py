from sales import steps
from sales.models import Bill
from shop_assistant.chat.pictures.receiving import answer_picture
from tests.fixtures.pictures import photo
from tests.fixtures.sales import place_order


def test_only_money_that_is_paid_or_due_at_the_door_is_a_sale(as_admin, bill, guest_conversation, variant):
    def total():
        return as_admin.get("/admin/").context["total"]

    for conversation in (bill.conversation, guest_conversation):
        answer_picture(conversation, photo())
    assert total().money == {"sales": "฿0", "sales_with_memory": "฿0", "unpaid": "฿1,230"}

    steps.mark_paid(bill)
    second = place_order(bill.conversation, variant, payment="cod", used_memory=True)
    assert total().money == {"sales": "฿1,890", "sales_with_memory": "฿660", "unpaid": "฿0"}
    assert (total().counts["orders"], total().order_share) == (2, 50)

    steps.cancel(second, by=Bill.CancelledBy.STAFF)
    assert total().money["sales"] == "฿1,230"
