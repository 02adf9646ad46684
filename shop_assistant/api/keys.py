"""API keys. Only a digest is stored, so a key is seen once, when it is issued."""

import hashlib
import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from infrastructure.sql import fetch_one, select_from
from shop_assistant.api.models import ApiKey

KEY_NEEDED = "Send a valid API key, as `Authorization: Bearer KEY`."
# So that most requests write nothing.
LAST_USE_PRECISION = timedelta(minutes=5)
_LIVE_KEY = f"{select_from(ApiKey)} WHERE digest = $1 AND revoked_at IS NULL"


def issue(key: ApiKey) -> str:
    """Saves a new key and returns its secret."""
    key.secret = f"shop_{secrets.token_urlsafe(32)}"
    key.prefix, key.digest = key.secret[:11], _digest(key.secret)
    key.save()
    return key.secret


def revoke(keys: QuerySet[ApiKey]) -> int:
    return keys.filter(revoked_at=None).update(revoked_at=timezone.now())


def key_for(authorization: str) -> ApiKey | None:
    """The live key that an Authorization header names."""
    scheme, _, secret = authorization.partition(" ")
    if scheme.lower() != "bearer":
        return None
    key, now = fetch_one(ApiKey, _LIVE_KEY, _digest(secret.strip())), timezone.now()
    if key and (key.last_used_at is None or now - key.last_used_at > LAST_USE_PRECISION):
        ApiKey.objects.filter(pk=key.pk).update(last_used_at=now)
    return key


def _digest(secret: str) -> str:
    """A fast hash is enough for 256 random bits."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
