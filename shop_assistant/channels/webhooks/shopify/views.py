from contextlib import suppress
from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from shop_assistant.channels.webhooks.alerts import warn_of_wrong_secret
from shop_assistant.channels.webhooks.models import Source
from shop_assistant.channels.webhooks.receiving import accept, is_signed
from shop_assistant.channels.webhooks.shopify.events import TOPICS


@csrf_exempt
@require_POST
def webhook(request: HttpRequest) -> HttpResponse:
    headers = request.headers
    if not is_signed(request.body, headers.get("X-Shopify-Hmac-SHA256", ""), Source.current().shopify_secret):
        warn_of_wrong_secret("shopify")
        return HttpResponse(status=401)
    name = headers.get("X-Shopify-Topic", "")
    # "Send test" in Shopify posts a made-up product or order.
    topic = None if headers.get("X-Shopify-Test") == "true" else TOPICS.get(name)
    delivery_id = headers.get("X-Shopify-Webhook-Id", "")
    return accept(
        request.body, platform="shopify", name=name, topic=topic, delivery_id=delivery_id, sent_at=_sent_at(request)
    )


def _sent_at(request: HttpRequest) -> datetime | None:
    with suppress(ValueError, OverflowError):
        return datetime.fromisoformat(request.headers.get("X-Shopify-Triggered-At", "")).astimezone(UTC)
    return None
