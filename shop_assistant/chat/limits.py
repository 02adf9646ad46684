"""What one shopper, or one address, may ask of the shop."""

import logging
import time
from ipaddress import IPv6Address, ip_address, ip_network

from django.core.cache import cache
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from redis import RedisError

from language.text import clean
from memory.models import Shopper

logger = logging.getLogger(__name__)

MAX_CHARACTERS = 5000
MAX_REF_CHARACTERS = 255
SHOPPER_MESSAGES_A_MINUTE = 40
# A mobile network puts many shoppers behind one address.
ADDRESS_MESSAGES_A_MINUTE = 300


class Refused(Exception):
    """A message that was not stored. `message` is for the shopper, and `status` for the HTTP response."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.message = message
        self.status = status


def admit(text: str, *, ref: str, shopper: Shopper, address: str) -> str:
    """The text as it may be stored. Callers with a key give no address, and are not slowed down."""
    if len(text) > MAX_CHARACTERS:
        raise Refused(_("That message is too long. Please keep it under %s characters.") % f"{MAX_CHARACTERS:,}", 400)
    if len(ref) > MAX_REF_CHARACTERS:
        raise Refused(_("The message's reference is too long."), 400)
    if not (text := clean(text)):
        raise Refused(_("Please type a message."), 400)
    if address:
        _keep_pace(_shopper_key(shopper), SHOPPER_MESSAGES_A_MINUTE)
        admit_address(address)
    return text


def admit_address(address: str) -> None:
    _keep_pace(address_key(address), ADDRESS_MESSAGES_A_MINUTE)


def _keep_pace(key: str, limit: int) -> None:
    if _sent_this_minute(key) > limit:
        raise Refused(_("That's a lot of messages at once. Please wait a minute and try again."), 429)


def _sent_this_minute(key: str) -> int:
    counter = f"messages:{key}:{int(time.time() // 60)}"
    try:
        return 1 if cache.add(counter, 1, timeout=120) else cache.incr(counter)
    except (RedisError, ValueError):
        logger.warning("The cache is away, so this message was not counted.")
        return 0


def _shopper_key(shopper: Shopper) -> str:
    return f"shopper-{shopper.pk}"


def address_key(address: str) -> str:
    """Addresses are never stored. One IPv6 subscriber holds a whole /64, so it counts as one."""
    if ":" in address and isinstance(parsed := ip_address(address), IPv6Address):
        address = str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    return salted_hmac("address", address, algorithm="sha256").hexdigest()
