"""Website addresses, as owners type them and as a content security policy needs them."""

import re
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

HOST = re.compile(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*")
USUAL_PORTS = {"http": 80, "https": 443}


def origin_of(address: str) -> str:
    """`Shop.example/products/tee` gives `https://shop.example`."""
    refusal = ValidationError(_("“%(address)s” is not a website address."), params={"address": address})
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal from None
    if parts.scheme not in USUAL_PORTS or not HOST.fullmatch(host):
        raise refusal
    return f"{parts.scheme}://{host}" + ("" if port in (None, USUAL_PORTS[parts.scheme]) else f":{port}")


def origins_in(text: str) -> list[str]:
    return list(dict.fromkeys(map(origin_of, text.replace(",", " ").split())))
