"""Who is at the browser. Looking stores nothing: a shopper is created when the visitor first acts.

The chat page knows a visitor by a cookie. The widget cannot count on cookies, so it sends a signed pass instead.
"""

import hashlib
import secrets
from dataclasses import asdict, dataclass
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse

from memory.models import Shopper
from memory.shoppers import find_customer, find_shopper, link_customer, shopper_by_id, shopper_by_identity
from shop_assistant.chat import limits
from shop_assistant.client_address import client_address

COOKIE = "shopper"
COOKIE_LIFETIME = timedelta(days=400)
PASS_SCHEME = "Visitor "  # noqa: S105
PASS_LIFETIME = timedelta(hours=2)
SALT = "visitor"


@dataclass(frozen=True)
class Visitor:
    """A browser's random token, or a customer whom the storefront has verified."""

    channel: str
    token: str = ""
    customer: str = ""
    email: str = ""

    @property
    def key(self) -> str:
        """Only a hash is stored, so a copy of the database cannot be used to pose as a visitor."""
        return hashlib.sha256(self.token.encode()).hexdigest()

    def find(self) -> Shopper | None:
        return find_customer(self.customer) if self.customer else find_shopper(self.channel, self.key)

    def enrol(self) -> Shopper:
        if not self.customer:
            return shopper_by_identity(self.channel, self.key)
        shopper = shopper_by_id(self.customer)
        if self.email:
            link_customer(shopper, email=self.email)
        return shopper

    def signed_pass(self) -> str:
        return signing.dumps(asdict(self), salt=SALT)


def has_pass(request: HttpRequest) -> bool:
    return request.headers.get("Authorization", "").startswith(PASS_SCHEME)


def visitor_of(request: HttpRequest) -> Visitor | None:
    if not has_pass(request):
        token = request.COOKIES.get(COOKIE)
        return Visitor("web", token) if token else None
    try:
        signed = request.headers["Authorization"].removeprefix(PASS_SCHEME)
        return Visitor(**signing.loads(signed, salt=SALT, max_age=PASS_LIFETIME))
    except signing.BadSignature:
        return None


def shopper_of(request: HttpRequest) -> Shopper | None:
    visitor = visitor_of(request)
    return visitor.find() if visitor else None


def count_change(request: HttpRequest) -> None:
    visitor = visitor_of(request)
    who = hashlib.sha256((visitor.customer or visitor.token).encode()).hexdigest() if visitor else ""
    limits.count({limits.CHANGES: 1, limits.DAILY_CHANGES: 1}, shopper=who, address=client_address(request))


def acting_shopper(visitor: Visitor) -> Shopper:
    return visitor.find() or visitor.enrol()


def keep_cookie(request: HttpRequest, response: HttpResponse) -> None:
    """Set with the page, so that a first message that is sent twice comes from the same visitor both times."""
    token = request.COOKIES.get(COOKIE) or secrets.token_urlsafe(32)
    response.set_cookie(
        COOKIE, token, max_age=COOKIE_LIFETIME, httponly=True, samesite="Lax", secure=settings.SESSION_COOKIE_SECURE
    )
