from datetime import timedelta

from django.utils import timezone

from shop_assistant.channels.webhooks.alerts import warn_of_silence
from shop_assistant.channels.webhooks.models import Delivery
from shop_assistant.chat.handoff.models import Alert


def alerts():
    return list(Alert.objects.filter(route="line").values_list("subject", flat=True))


def test_staff_hear_once_that_updates_have_stopped(deliver):
    deliver("woocommerce", "product.updated", {"id": 1, "name": "Jam", "regular_price": "5"})
    warn_of_silence()
    assert alerts() == []
    Delivery.objects.update(received_at=timezone.now() - timedelta(days=3))
    warn_of_silence()
    warn_of_silence()
    assert ["WooCommerce" in alert for alert in alerts()] == [True]


def test_staff_hear_once_a_day_of_a_wrong_secret(deliver):
    for number in range(3):
        assert deliver("woocommerce", "product.updated", {"id": number}, secret="old").status_code == 401
    assert (len(alerts()), Delivery.objects.count()) == (1, 1)
