"""Staff confirm or decline an order request, and the shopper is told in her chat."""

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from catalog.models import Order, OrderLine, Shop, Variant
from infrastructure.locks import Lock
from shop_assistant.chat.handoff.staff import in_shoppers_language, say
from shop_assistant.chat.orders.models import OrderRequest


@transaction.atomic
def confirm(request: OrderRequest, *, note: str = "") -> bool:
    """Makes it an order and takes its items from stock. False if someone has already decided. May raise `Busy`."""
    Lock.PRODUCTS.take_soon()
    if not _claim(request, OrderRequest.State.CONFIRMED):
        return False
    request.order = _place_order(request)
    request.save(update_fields=["order"])
    for variant_id, quantity in request.lines.values_list("variant", "quantity"):
        Variant.objects.filter(pk=variant_id).update(stock=F("stock") - quantity)
    _tell_shopper(request, note)
    return True


@transaction.atomic
def decline(request: OrderRequest, *, note: str = "") -> bool:
    if not _claim(request, OrderRequest.State.DECLINED):
        return False
    _tell_shopper(request, note)
    return True


def _claim(request: OrderRequest, state: OrderRequest.State) -> bool:
    request.shopper.lock()
    claimed = OrderRequest.objects.filter(pk=request.pk, state=OrderRequest.State.NEW).update(state=state)
    request.refresh_from_db(fields=["state"])
    return bool(claimed)


def _place_order(request: OrderRequest) -> Order:
    order = Order.objects.create(
        number=request.number,
        customer=request.shopper.external_id or "",
        status=Order.Status.CONFIRMED,
        total=request.total,
        currency=Shop.current().currency,
        placed_at=request.created_at,
    )
    lines = request.lines.values("variant_id", "title", "sku", "quantity", "price")
    OrderLine.objects.bulk_create(OrderLine(order=order, **line) for line in lines)
    return order


def _tell_shopper(request: OrderRequest, note: str) -> None:
    if request.conversation is None:
        return
    with in_shoppers_language(request.conversation):
        if request.state == OrderRequest.State.CONFIRMED:
            sentence = _("Your order %(number)s is confirmed. The items come to %(total)s.")
        else:
            sentence = _("We are sorry, but we cannot take your order %(number)s.")
        sentence %= {"number": request.number, "total": Shop.current().money(request.total)}
    say(request.conversation, f"{sentence}\n{note}".strip())
