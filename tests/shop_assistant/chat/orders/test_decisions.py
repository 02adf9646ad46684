from catalog.models import Order, Variant
from memory.erasure import erase
from shop_assistant.chat.orders.decisions import confirm, decline
from shop_assistant.chat.orders.lookup import find_order
from shop_assistant.chat.orders.models import OrderRequest


def test_confirming_makes_one_order_takes_stock_and_tells_her(order_request, guest):
    assert confirm(order_request, note="Pay on delivery.")
    assert not confirm(order_request)
    assert not decline(order_request)
    assert Variant.objects.get().stock == 3
    said = order_request.conversation.turns.get().text
    assert said == f"Your order {order_request.number} is confirmed. The items come to ฿1,180.\nPay on delivery."
    assert find_order(number=order_request.number, contact="0812345678", shopper=guest) == Order.objects.get()


def test_declining_leaves_stock_alone(order_request):
    assert decline(order_request)
    assert (Variant.objects.get().stock, Order.objects.count()) == (5, 0)
    assert "cannot take" in order_request.conversation.turns.get().text


def test_erasing_her_leaves_no_contact_details(order_request):
    confirm(order_request)
    erase(order_request.shopper)
    assert not OrderRequest.objects.exists()
    assert Order.objects.values_list("customer", "email", "phone").get() == ("", "", "")
