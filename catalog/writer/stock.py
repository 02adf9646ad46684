"""A source counts what is on the shelf. `Variant.stock` is what is free to sell."""

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from catalog.models import Variant
from infrastructure.locks import Lock


def held_stock() -> dict[int, int]:
    """By variant, what unpaid orders hold and will give back if they expire."""
    held: dict[int, int] = import_string(settings.HELD_STOCK_COUNTER)()
    return held


def free_stock(count: int | None, held: int) -> int | None:
    return None if count is None else count - held


@transaction.atomic
def set_stock(variants: QuerySet[Variant], count: int | None, **fields: bool) -> int:
    """Returns how many variants there were."""
    Lock.PRODUCTS.take()
    held, ids = held_stock(), list(variants.values_list("pk", flat=True))
    for pk in ids:
        Variant.objects.filter(pk=pk).update(stock=free_stock(count, held.get(pk, 0)), **fields)
    return len(ids)
