import re

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from shop_assistant.channels.webhooks.alerts import warn_of_wrong_secret
from shop_assistant.channels.webhooks.models import Source
from shop_assistant.channels.webhooks.receiving import accept, is_signed
from shop_assistant.channels.webhooks.woocommerce.events import TOPICS
from shop_assistant.channels.webhooks.woocommerce.storefront import note_version

# Sent unsigned when a webhook is saved, which fails unless it is answered with 200.
PING = re.compile(rb"webhook_id=\d+")


@csrf_exempt
@require_POST
def webhook(request: HttpRequest) -> HttpResponse:
    headers = request.headers
    if PING.fullmatch(request.body):
        return HttpResponse()
    if not is_signed(request.body, headers.get("X-WC-Webhook-Signature", ""), Source.current().woocommerce_secret):
        warn_of_wrong_secret("woocommerce")
        return HttpResponse(status=401)
    note_version(headers.get("User-Agent", ""))
    name, delivery_id = headers.get("X-WC-Webhook-Topic", ""), headers.get("X-WC-Webhook-Delivery-ID", "")
    return accept(request.body, platform="woocommerce", name=name, topic=TOPICS.get(name), delivery_id=delivery_id)
