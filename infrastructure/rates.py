"""How often something may happen. Counts live in Valkey, so that every process shares them."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv6Address, ip_network

from django.utils.crypto import salted_hmac
from redis import RedisError

from infrastructure.valkey import client

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Rate:
    name: str
    limit: int
    period: timedelta

    def of(self, who: str, amount: int = 1) -> "Use":
        return Use(self, f"rate:{self.name}:{who}:{int(time.time() // self.period.total_seconds())}", amount)


@dataclass(frozen=True)
class Use:
    rate: Rate
    counter: str
    amount: int


def allows(*uses: Use) -> bool:
    return exceeded(*uses) is None


def exceeded(*uses: Use) -> Rate | None:
    """Counts all the uses, or none of them if one is over its rate, which is then returned."""
    try:
        counts = _add(uses, 1)
        over = next((use.rate for use, count in zip(uses, counts, strict=True) if count > use.rate.limit), None)
        if over:
            _add(uses, -1)
    except RedisError:
        logger.warning("The cache is away, so a request was not counted.")
        return None
    return over


def address_key(address: str) -> str:
    """Addresses are never stored. One IPv6 subscriber holds a whole /64, so it counts as one."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        address = str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    return salted_hmac("address", address, algorithm="sha256").hexdigest()


def _add(uses: tuple[Use, ...], sign: int) -> list[int]:
    commands = client().pipeline()
    for use in uses:
        commands.incrby(use.counter, sign * use.amount)
        commands.expire(use.counter, use.rate.period)
    counts: list[int] = commands.execute()[::2]
    return counts
