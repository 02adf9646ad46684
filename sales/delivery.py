"""Checking the details that a shopper gives for delivery."""

import re

from catalog.importers.values import plain_digits
from language.text import clean

PHONE = re.compile(r"\+[ ().-]*(?:[0-9][ ().-]*){8,15}|[ ().-]*(?:[0-9][ ().-]*){8,12}")
TAX_ID = re.compile(r"(?<![0-9+])[0-9]-?[0-9]{4}-?[0-9]{5}-?[0-9]{2}-?[0-9](?![0-9])")
# Thailand's begin with a province's number, 10 to 96. A house number is followed by a slash, or comes first.
POSTCODE = re.compile(r"(?<![0-9/-])(?:[1-8][0-9]|9[0-6])[0-9]{3}(?![0-9/-])")
SHORTEST_ADDRESS = 8


def usable_details(*, name: str = "", phone: str = "", address: str = "", postcode: str = "") -> dict[str, str]:
    """Those that a courier could use, as fields of a `Bill`. A new address never keeps the old one's postcode."""
    phone, address = plain_digits(phone).strip(), clean(address)[:1000]
    postcodes = POSTCODE.findall(plain_digits(f"{address} {postcode}"))
    details = {"name": clean(name)[:200], "phone": phone[:32] if PHONE.fullmatch(phone) else ""}
    details = {field: value for field, value in details.items() if value}
    if len(POSTCODE.sub("", address).strip()) >= SHORTEST_ADDRESS:
        details |= {"address": address, "postcode": ""}
    if postcodes:
        details["postcode"] = postcodes[-1]
    return details
