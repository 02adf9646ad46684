import logging
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from catalog.records import BadInput
from shop_assistant.channels.webhooks.models import Delivery
from shop_assistant.channels.webhooks.shopify import events as shopify
from shop_assistant.channels.webhooks.topics import TooEarly
from shop_assistant.channels.webhooks.woocommerce import events as woocommerce

logger = logging.getLogger(__name__)

TOPICS = {"shopify": shopify.TOPICS, "woocommerce": woocommerce.TOPICS}
WAITS_FOR_PRODUCT = timedelta(days=1)
# Longer than either platform goes on repeating a delivery.
KEPT = timedelta(days=7)
State = Delivery.State


def waiting() -> QuerySet[Delivery]:
    return Delivery.objects.filter(state=State.WAITING)


def apply_waiting() -> None:
    """While an import holds the writer's lock they go on waiting, and no worker thread is tied up."""
    for state in (State.WAITING, State.EARLY):
        due = Delivery.objects.filter(state=state).order_by("sent_at")
        for pk in due.values_list("pk", flat=True):
            with transaction.atomic():
                delivery = due.filter(pk=pk).select_for_update(skip_locked=True).first()
                if delivery and TOPICS[delivery.platform][delivery.topic].lock.take_if_free():
                    _apply(delivery)


def forget_old() -> None:
    Delivery.objects.filter(received_at__lt=timezone.now() - KEPT).exclude(state=State.WAITING).delete()


def _apply(delivery: Delivery) -> None:
    topic = TOPICS[delivery.platform][delivery.topic]
    try:
        with transaction.atomic():
            topic.apply(topic.payload.model_validate(delivery.payload), delivery.sent_at)
        delivery.state, delivery.problem = State.DONE, ""
    except TooEarly as error:
        has_time = timezone.now() - delivery.received_at < WAITS_FOR_PRODUCT
        delivery.state, delivery.problem = State.EARLY if has_time else State.FAILED, str(error)
    except BadInput as error:
        delivery.state, delivery.problem = State.FAILED, str(error)
    except Exception as error:
        # One delivery must not hold up those behind it.
        logger.exception("Webhook delivery %s failed.", delivery.pk)
        delivery.state, delivery.problem = State.FAILED, type(error).__name__
    if delivery.state != State.EARLY:
        delivery.payload = {}
    delivery.save()
