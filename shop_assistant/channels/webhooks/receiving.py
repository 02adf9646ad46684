import base64
import hashlib
import hmac
from datetime import datetime
from typing import Any

from django.http import HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from pydantic import ValidationError

from catalog.importers.payloads import explained
from catalog.records import storable
from infrastructure.workers import wake
from shop_assistant.channels.webhooks.alerts import warn_of_wrong_secret
from shop_assistant.channels.webhooks.models import Delivery, Source
from shop_assistant.channels.webhooks.topics import Topic


def verify(platform: str, body: bytes, signature: str) -> bool:
    """Whether the body is signed with the platform's secret. If a secret is set and does not fit, staff are told."""
    secret = getattr(Source.current(), f"{platform}_secret")
    if secret and constant_time_compare(base64.b64encode(hmac.digest(secret.encode(), body, "sha256")), signature):
        return True
    warn_of_wrong_secret(platform)
    return False


def accept(
    body: bytes,
    *,
    platform: str,
    name: str,
    topic: Topic[Any] | None,
    delivery_id: str,
    sent_at: datetime | None = None,
) -> HttpResponse:
    """Store a verified delivery. The answer is always 200: a platform switches off a webhook that keeps failing."""
    # Delivery ids can collide, so a repeat is the same id with the same body.
    fingerprint = hashlib.sha256(f"{platform} {name} {delivery_id} ".encode() + body).hexdigest()
    delivery = Delivery(platform=platform, topic=name[:100], fingerprint=fingerprint, sent_at=sent_at or timezone.now())
    try:
        if topic:
            payload = topic.payload.model_validate_json(body)
            delivery.payload = storable(payload.model_dump(mode="json", exclude_unset=True))
        else:
            delivery.state = Delivery.State.DONE
    except ValidationError as error:
        delivery.state, delivery.problem = Delivery.State.FAILED, str(explained(error))
    Delivery.objects.bulk_create([delivery], ignore_conflicts=True)
    wake("shop_assistant.channels.webhooks.tasks.sweep")
    return HttpResponse()
