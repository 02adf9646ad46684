"""Noticing a price that is written in another currency than the shop's."""

import re
from functools import cache

from babel.numbers import get_currency_symbol, list_currencies
from django.utils.translation import gettext as _

SIGN = re.compile(r"(?<![A-Za-z])(?:[A-Z]{3}|RM|Rp|Rs)(?![A-Za-z])|[$€£¥₹₫₱₩฿]|บาท|(?i:baht|usd|eur|thb)")
CURRENCIES_OF = {
    "฿": "THB", "บาท": "THB", "BAHT": "THB", "RM": "MYR", "RP": "IDR", "RS": "INR LKR NPR PKR", "¥": "JPY CNY",
    "$": "USD AUD BND BRL CAD CLP COP HKD MXN NZD SGD TWD",
}  # fmt: skip
# Currency codes that are likelier to be words.
WORDS = {"ALL", "CUP", "PEN", "TOP"}


def currency_mistake(text: str, currency: str) -> str:
    """Empty if the text names no currency, or this one."""
    for sign in SIGN.findall(text):
        meant = _meanings().get(sign.upper())
        if meant and currency not in meant:
            cause = _("“%(value)s” is not in %(currency)s. Convert it, or change the currency in the shop details.")
            return cause % {"value": text[:80], "currency": currency}
    return ""


@cache
def _meanings() -> dict[str, str]:
    codes = sorted(list_currencies() - WORDS)
    return {get_currency_symbol(code, "en"): code for code in codes} | {code: code for code in codes} | CURRENCIES_OF
