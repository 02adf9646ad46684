"""How long a shopper waits for replies while someone else posts a burst of the longest messages."""

import secrets
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

from benchmarks.shop import Client, Failed, Shop
from benchmarks.timing import Timings, ratio

BURST = 35
LONGEST = "a." * 2500
QUESTIONS = ("Do you have linen shirts?", "มีขนมอะไรบ้าง", "How long does delivery take?", "สวัสดีค่ะ")
REPLIES = 40
# How many cookies send the burst, and the address of the shopper who is timed. The burst is from 192.0.2.1.
CASES = {
    "one_cookie_same_address": (1, "192.0.2.1"),
    "one_cookie": (1, "192.0.2.2"),
    "many_cookies": (BURST, "192.0.2.3"),
}


def measure(shop: Shop) -> dict[str, object]:
    shop.client().settle()
    return {name: _case(shop, *case) for name, case in CASES.items()}


def _case(shop: Shop, cookies: int, address: str) -> dict[str, object]:
    idle = _time_replies(shop, address, until=lambda count: count == REPLIES)
    tokens = [secrets.token_hex() for _ in range(cookies)]
    with ThreadPoolExecutor(BURST) as senders:
        burst = [senders.submit(_say, shop, tokens[n % cookies], "192.0.2.1", LONGEST) for n in range(BURST)]
        busy = _time_replies(
            shop, address, until=lambda count: count == REPLIES or (count > 0 and all(each.done() for each in burst))
        )
    return {
        "idle_ms": idle.as_json(),
        "meanwhile_ms": busy.as_json(),
        "p50_ratio": ratio(busy.p50, idle.p50),
        "p95_ratio": ratio(busy.p95, idle.p95),
        "burst_statuses": Counter(each.result() for each in burst),
    }


def _time_replies(shop: Shop, address: str, *, until: Callable[[int], bool]) -> Timings:
    timings = Timings()
    while not until(count := len(timings.milliseconds)):
        with timings.timed():
            status = _say(shop, secrets.token_hex(), address, QUESTIONS[count % len(QUESTIONS)])
        if status != 200:
            raise Failed(f"The other shopper was answered with {status}.")
        time.sleep(0.25)  # Within the address's limit.
    return timings


def _say(shop: Shop, cookie: str, address: str, text: str) -> int:
    """As the chat page does it. The shop trusts loopback as a proxy, so the header sets the address."""
    csrf = secrets.token_hex(16)
    headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        "Cookie": f"shopper={cookie}; csrftoken={csrf}",
        "X-CSRFToken": csrf,
        "X-Forwarded-For": address,
    }
    body = urlencode({"text": text, "ref": secrets.token_hex()}).encode()
    try:
        Client(shop.port, headers).open("POST", "/chat/messages/?conversation=1", body).read()
    except Failed as refusal:
        return refusal.status
    return 200
