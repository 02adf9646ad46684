import re

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from shop_assistant.channels.webhooks.models import Source
from shop_assistant.channels.webhooks.receiving import accept, is_signed
from shop_assistant.channels.woocommerce.events import TOPICS

# Sent unsigned when a webhook is saved, which fails unless it is answered with 200.
PING = re.compile(rb"webhook_id=\d+")


@csrf_exempt
@require_POST
def webhook(request: HttpRequest) -> HttpResponse:
    headers = request.headers
    if PING.fullmatch(request.body):
        return HttpResponse()
    if not is_signed(request.body, headers.get("X-WC-Webhook-Signature", ""), Source.current().woocommerce_secret):
        return HttpResponse(status=401)
    name, delivery_id = headers.get("X-WC-Webhook-Topic", ""), headers.get("X-WC-Webhook-Delivery-ID", "")
    return accept(request.body, platform="woocommerce", name=name, topic=TOPICS.get(name), delivery_id=delivery_id)
