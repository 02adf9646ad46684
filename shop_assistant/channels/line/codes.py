"""One-time codes that are shown on a page and sent from LINE, to prove that one person is at both."""

import re
from urllib.parse import quote

from django.utils.crypto import get_random_string

from shop_assistant.channels.line.models import Account

LINK, STAFF = "LINK", "STAFF"
# Without those that are easily confused: 0 and O, 1 and I and L.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
# A digit comes first, so that no ordinary words are taken for a code.
CODE = re.compile(rf"(?<![A-Z])({LINK}|{STAFF})[- ]?([2-9][{ALPHABET}]{{3}})[- ]?([{ALPHABET}]{{4}})(?![A-Z0-9])")


def new_code(purpose: str) -> str:
    first = get_random_string(1, "23456789") + get_random_string(3, ALPHABET)
    return f"{purpose}-{first}-{get_random_string(4, ALPHABET)}"


def code_in(text: str) -> str:
    found = CODE.search(text.upper())
    return "-".join(found.groups()) if found else ""


def url_to_send(code: str) -> str:
    """Opens the chat with the shop in LINE's app, with the code typed in."""
    basic_id = Account.current().basic_id
    return f"https://line.me/R/oaMessage/{quote(basic_id)}/?{code}" if basic_id else ""
