"""Believing the storefront about who is logged in, and giving the account the visit that came before."""

import hashlib
import hmac
import time
from datetime import timedelta

from django.db import transaction

from memory.models import Identity
from memory.shoppers import merge
from shop_assistant.web.visitors import Visitor

CHANNEL = "widget"
# A storefront page may stay open for a while before the chat is opened.
SIGNATURE_LIFETIME = timedelta(hours=4)
CLOCK_DIFFERENCE = timedelta(minutes=5)


def signature_of(secret: str, *, customer: str, signed_at: str, email: str = "") -> str:
    message = f"{customer}:{signed_at}:{email}"
    return hmac.new(secret.encode(), message.encode(), hashlib.sha256).hexdigest()


def verified_customer(secret: str, *, customer: str, signed_at: str, email: str, signature: str) -> Visitor | None:
    # With a colon in an id, one signed message could be read as another customer's.
    if not secret or not customer or ":" in customer or not signed_at.isdecimal():
        return None
    age = timedelta(seconds=time.time() - int(signed_at))
    expected = signature_of(secret, customer=customer, signed_at=signed_at, email=email)
    if -CLOCK_DIFFERENCE <= age <= SIGNATURE_LIFETIME and hmac.compare_digest(expected.encode(), signature.encode()):
        return Visitor(CHANNEL, customer=customer, email=email)
    return None


@transaction.atomic
def log_in(customer: Visitor, browser: Visitor) -> None:
    """Merge what the browser did anonymously into the account. The browser's token opens nothing afterwards."""
    identity = Identity.objects.select_for_update(of=["self"]).filter(channel=CHANNEL, key=browser.key).first()
    if identity is None and customer.find() is None:
        return
    account = customer.enrol()
    if identity is not None:
        anonymous = identity.shopper
        identity.delete()
        # Through a linked LINE account, the visit may already belong to some customer.
        if anonymous.external_id is None:
            merge(source=anonymous, into=account)
