"""A card shows only a JPEG or PNG of at most 1024 pixels a side, so product pictures reach LINE through this server."""

import logging
import re
import socket
import time
from hashlib import sha256
from ipaddress import ip_address

import httpx2
from django.conf import settings
from django.core import signing
from django.core.cache import cache
from django.urls import reverse

from catalog.models import Product
from shop_assistant.chat.limits import Refused
from shop_assistant.chat.pictures.files import MAX_BYTES, as_jpeg
from shop_assistant.demo.pictures import draw

logger = logging.getLogger(__name__)

SALT = "line-product-picture"
SAMPLE = re.compile(r"/samples/([a-z]+)-([a-z]+)-([0-9a-f]{6})\.svg")
LONGEST_SIDE = 800
MAX_REQUESTS = 4
TIMEOUT_SECONDS = 10
KEEP_SECONDS = 24 * 3600
KEEP_FAILURE_SECONDS = 300


class Unavailable(Exception):
    pass


def picture_url(product: Product) -> str:
    """It changes with the picture, since phones cache it. Empty if there is none to show."""
    is_known = product.image.startswith(("https://", "http://")) or SAMPLE.fullmatch(product.image)
    if not (is_known and settings.PUBLIC_URL.startswith("https://")):
        return ""
    key = signing.Signer(salt=SALT).sign(f"{product.pk}-{_digest(product.image)[:8]}")
    return f"{settings.PUBLIC_URL}{reverse('line:product_picture', args=[key])}"


def image_of_key(key: str) -> str:
    try:
        product_id = signing.Signer(salt=SALT).unsign(key).partition("-")[0]
    except signing.BadSignature:
        return ""
    return Product.objects.filter(pk=int(product_id)).values_list("image", flat=True).first() or ""


def card_jpeg(image: str) -> bytes:
    """Empty if the picture cannot be fetched or opened."""
    jpeg: bytes | None = cache.get(key := f"{SALT}:{_digest(image)}")
    if jpeg is None:
        try:
            jpeg = as_jpeg(_original(image), longest_side=LONGEST_SIDE)
        except (Unavailable, Refused, KeyError, OSError, UnicodeError, httpx2.HTTPError, httpx2.InvalidURL) as error:
            logger.warning("A product's picture could not be prepared for LINE: %s.", type(error).__name__)
            jpeg = b""
        cache.set(key, jpeg, KEEP_SECONDS if jpeg else KEEP_FAILURE_SECONDS)
    return jpeg


def public_address(host: str) -> str:
    """A product file must not be able to make this server read from its own network."""
    addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    if not all(ip_address(address).is_global for address in addresses):
        raise Unavailable
    return addresses[0]


def _original(image: str) -> bytes:
    if sample := SAMPLE.fullmatch(image):
        from resvg_py import svg_to_bytes

        return bytes(svg_to_bytes(svg_string=draw(*sample.groups()), skip_system_fonts=True))
    url, deadline = httpx2.URL(image), time.monotonic() + TIMEOUT_SECONDS
    for _request in range(MAX_REQUESTS):
        # The address that was checked is the one that is called, whatever the name resolves to later.
        checked = url.copy_with(host=public_address(url.host))
        headers, tls = {"Host": url.netloc.decode(), "Accept-Encoding": "identity"}, {"sni_hostname": url.host}
        with (
            httpx2.Client(timeout=TIMEOUT_SECONDS, trust_env=False) as client,
            client.stream("GET", checked, headers=headers, extensions=tls) as response,
        ):
            if not response.has_redirect_location:
                return _body(response.raise_for_status(), deadline)
            url = url.join(response.headers["Location"])
    raise Unavailable


def _body(response: httpx2.Response, deadline: float) -> bytes:
    content = bytearray()
    for chunk in response.iter_raw():
        content += chunk
        if len(content) > MAX_BYTES or time.monotonic() > deadline:
            raise Unavailable
    return bytes(content)


def _digest(image: str) -> str:
    return sha256(image.encode()).hexdigest()
