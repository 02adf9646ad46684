"""A verified shopper's orders, and the facts they become."""

from contextlib import suppress
from functools import reduce
from operator import or_

from django.db import transaction
from django.db.models import Q, QuerySet

from catalog.models import Order, OrderLine
from memory.facts.nodes import drop_unused_nodes
from memory.facts.reconcile import reconcile
from memory.facts.statement import Entity, Statement
from memory.models import Fact, Identity, Node, NotedOrder, Shopper

# The channel of an identity whose key is an email address that the shop has verified.
EMAIL = "email"
UNDONE = (Order.Status.CANCELLED, Order.Status.REFUNDED)
LATEST_ORDERS_NOTED = 30
BATCH = 500


def orders_of(shopper: Shopper) -> QuerySet[Order]:
    """Newest first."""
    own = Q(email__in=list(shopper.identities.filter(channel=EMAIL).values_list("key", flat=True)))
    # Those placed in the chat.
    own |= Q(pk__in=list(Order.objects.filter(bill__shopper=shopper).values_list("pk", flat=True)))
    if shopper.external_id:
        own |= Q(customer=shopper.external_id)
    return Order.objects.filter(own).order_by("-placed_at", "-pk")


@transaction.atomic
def note_purchases(shopper: Shopper) -> None:
    """Bring purchase facts into line with the orders, if the shopper has agreed to be remembered."""
    shopper.lock()
    if not shopper.is_remembered:
        return
    orders = list(orders_of(shopper).prefetch_related("lines__variant__product")[:LATEST_ORDERS_NOTED])
    if not orders:
        return
    noted = set(shopper.noted_orders.values_list("order", flat=True))
    standing = [order for order in orders if order.status not in UNDONE]
    for order in reversed(standing):
        if order.pk not in noted:
            statements = [_bought(line) for line in order.lines.all()]
            reconcile(shopper, statements, author=Fact.Author.ORDER, said_at=order.placed_at)
            NotedOrder.objects.create(shopper=shopper, order=order)
    if undone := [order for order in orders if order.status in UNDONE and order.pk in noted]:
        shopper.facts.filter(author=Fact.Author.ORDER, value__in=_values(undone) - _values(standing)).delete()
        shopper.noted_orders.filter(order__in=undone).delete()
        drop_unused_nodes(shopper)


def pending_count() -> int:
    return Order.objects.filter(changed=True).count()


def follow_changed_orders() -> None:
    while orders := list(Order.objects.filter(changed=True).only("customer", "email", "updated_at")[:BATCH]):
        for shopper in _buyers(orders):
            with suppress(Shopper.DoesNotExist):
                note_purchases(shopper)
        # An order that changed again meanwhile stays flagged.
        unchanged = reduce(or_, (Q(pk=order.pk, updated_at=order.updated_at) for order in orders))
        Order.objects.filter(unchanged).update(changed=False)


def _buyers(orders: list[Order]) -> QuerySet[Shopper]:
    by_email = Identity.objects.filter(channel=EMAIL, key__in={order.email for order in orders})
    by_id = Q(external_id__in={order.customer for order in orders})
    by_bill = Shopper.objects.filter(bills__order__in=orders)
    linked = [*by_email.values_list("shopper", flat=True), *by_bill.values_list("pk", flat=True)]
    return Shopper.objects.filter(by_id | Q(pk__in=linked), remember=True)


def _values(orders: list[Order]) -> set[str]:
    return {_bought(line).value for order in orders for line in order.lines.all()}


def _bought(line: OrderLine) -> Statement:
    product = line.variant.product if line.variant else None
    return Statement(
        kind=Fact.Kind.PURCHASE,
        slot="bought",
        value=product.handle if product else line.title.casefold(),
        label=line.title,
        target=Entity(Node.Type.PRODUCT, name=product.title if product else line.title),
    )
