from functools import partial

from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string

from catalog.models import Order
from language.embeddings import uncache
from memory.models import Shopper
from memory.purchases import orders_of
from memory.recall import drop_history


@transaction.atomic
def erase(shopper: Shopper) -> None:
    """Leave nothing of the shopper. The shop keeps its record of each sale, without whom it was to."""
    if _lock_out_writers(shopper):
        orders_of(shopper).update(is_anonymous=True, **dict.fromkeys(Order.PERSONAL_FIELDS, ""))
        _delete(shopper)


@transaction.atomic
def delete_memory(shopper: Shopper) -> None:
    """Erase all but the orders, which the shop keeps under rules of its own."""
    if _lock_out_writers(shopper):
        _delete(shopper)


def _lock_out_writers(shopper: Shopper) -> bool:
    """Stronger than `Shopper.lock`: a writer that merely refers to these rows now waits, then fails."""
    found = bool(Shopper.objects.filter(pk=shopper.pk).select_for_update().values_list("pk"))
    list(shopper.conversations.select_for_update().values_list("pk"))
    list(shopper.turns.select_for_update().values_list("pk"))
    return found


def _delete(shopper: Shopper) -> None:
    import_string(settings.BEFORE_ERASURE)(shopper)
    transaction.on_commit(partial(uncache, list(shopper.turns.values_list("text", flat=True))))
    transaction.on_commit(partial(drop_history, shopper.pk))
    shopper.bills.forget_customer()
    Shopper.objects.filter(pk=shopper.pk).delete()
