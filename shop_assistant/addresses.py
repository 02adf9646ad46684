"""Who a request came from, when proxies may stand in between."""

from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

View = Callable[[HttpRequest], HttpResponseBase]


def client_address(request: HttpRequest) -> str:
    """The nearest address that is not one of our own proxies; anything farther out could be forged."""
    nearest: str = request.META.get("REMOTE_ADDR", "")
    for hop in reversed(request.headers.get("X-Forwarded-For", "").split(",")):
        address = _parse(hop)
        if address is None or not is_trusted_proxy(nearest):
            break
        nearest = str(address)
    return nearest


def believe_trusted_proxies(get_response: View) -> View:
    """Middleware: only a trusted proxy may say that a request came over HTTPS."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not is_trusted_proxy(request.META.get("REMOTE_ADDR", "")):
            request.META.pop("HTTP_X_FORWARDED_PROTO", None)
        return get_response(request)

    return middleware


def is_trusted_proxy(text: str) -> bool:
    address = _parse(text)
    return address is not None and any(address in network for network in settings.TRUSTED_PROXIES)


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
