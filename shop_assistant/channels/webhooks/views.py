import re
from contextlib import suppress
from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from shop_assistant.channels.webhooks.applying import TOPICS
from shop_assistant.channels.webhooks.receiving import accept, verify
from shop_assistant.channels.webhooks.woocommerce.storefront import note_version

# WooCommerce sends it unsigned when a webhook is saved, which fails unless it is answered with 200.
PING = re.compile(rb"webhook_id=\d+")


@csrf_exempt
@require_POST
def shopify(request: HttpRequest) -> HttpResponse:
    headers = request.headers
    if not verify("shopify", request.body, headers.get("X-Shopify-Hmac-SHA256", "")):
        return HttpResponse(status=401)
    name, delivery_id = headers.get("X-Shopify-Topic", ""), headers.get("X-Shopify-Webhook-Id", "")
    # "Send test" in Shopify posts a made-up product or order.
    topic = None if headers.get("X-Shopify-Test") == "true" else TOPICS["shopify"].get(name)
    return accept(
        request.body, platform="shopify", name=name, topic=topic, delivery_id=delivery_id, sent_at=_sent_at(request)
    )


@csrf_exempt
@require_POST
def woocommerce(request: HttpRequest) -> HttpResponse:
    headers = request.headers
    if PING.fullmatch(request.body):
        return HttpResponse()
    if not verify("woocommerce", request.body, headers.get("X-WC-Webhook-Signature", "")):
        return HttpResponse(status=401)
    note_version(headers.get("User-Agent", ""))
    name, delivery_id = headers.get("X-WC-Webhook-Topic", ""), headers.get("X-WC-Webhook-Delivery-ID", "")
    topic = TOPICS["woocommerce"].get(name)
    return accept(request.body, platform="woocommerce", name=name, topic=topic, delivery_id=delivery_id)


def _sent_at(request: HttpRequest) -> datetime | None:
    with suppress(ValueError, OverflowError):
        return datetime.fromisoformat(request.headers.get("X-Shopify-Triggered-At", "")).astimezone(UTC)
    return None
