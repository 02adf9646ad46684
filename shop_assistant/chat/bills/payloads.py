"""The cart and the bill as JSON, for the chat page and the API."""

from typing import Any

from catalog.links import line_url
from catalog.models import Shop
from sales.cart import Cart
from sales.models import Bill, CartLine
from sales.paying import promptpay_text
from sales.storefront import way_to_check_out

Json = dict[str, Any]

# How the `ref` of a message about a bill begins, when it answers no question.
NOTICE_REF = "bill:"
AMOUNTS = ("subtotal", "discount", "shipping", "fee", "total")


def shopping_json(cart: Cart, bill: Bill | None) -> Json:
    return {
        "cart": [_line_json(line) for line in cart.lines],
        "dropped": [line.title for line in cart.dropped],
        "checkout": _checkout_json(cart) if cart.lines else None,
        "bill": bill_json(bill) if bill else None,
    }


def bill_json(bill: Bill) -> Json:
    lines = [
        {"title": line.title, "sku": line.sku, "quantity": line.quantity, "price": f"{line.price:.2f}"}
        for line in bill.lines.all()
    ]
    return {
        "number": bill.number,
        "status": str(bill.status),
        "version": bill.version,
        "lines": lines,
        **{name: f"{getattr(bill, name):.2f}" for name in AMOUNTS},
        "currency": bill.currency,
        "payment": str(bill.payment),
        "promptpay": promptpay_text(bill),
        "pay_by": bill.pay_by.isoformat() if bill.pay_by else None,
        "recipient": bill.recipient,
        "wants_tax_invoice": bill.wants_tax_invoice,
        "tax_invoice": bill.tax_invoice,
        "packed": bill.packed_at is not None,
        "tracking_number": bill.tracking_number,
        "tracking_url": bill.tracking_url,
    }


def _line_json(line: CartLine) -> Json:
    variant = line.variant
    return {
        "variant": variant.pk,
        "sku": variant.sku,
        "quantity": line.quantity,
        "title": variant.product.title,
        "url": line_url(line, Shop.current()),
        "image": variant.product.image,
        "options": variant.options,
        "price": f"{variant.current_price:.2f}",
    }


def _checkout_json(cart: Cart) -> Json:
    shop = Shop.current()
    way = way_to_check_out(cart, shop)
    return {
        "total": f"{cart.total:.2f}",
        "currency": shop.currency,
        "url": way.url,
        "product_urls": way.product_urls,
        "needs_order_request": way.needs_order_request,
    }
