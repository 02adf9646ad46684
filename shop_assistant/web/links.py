"""Private links to "What we remember", for channels in which the shopper has no browser cookie."""

from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.urls import reverse

from memory.models import Shopper

LIFETIME = timedelta(minutes=15)
SALT = "memory-link"


def memory_link(shopper: Shopper) -> str:
    query = {"key": signing.dumps(shopper.pk, salt=SALT), "lang": shopper.language}
    return f"{settings.PUBLIC_URL}{reverse('web:memory', query=query)}"


def shopper_of_key(key: str) -> Shopper | None:
    try:
        return Shopper.objects.filter(pk=signing.loads(key, salt=SALT, max_age=LIFETIME)).first()
    except signing.BadSignature:
        return None
