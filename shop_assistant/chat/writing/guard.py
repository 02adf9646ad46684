"""Keeps a model's reply to what the shop's data bears out, also while it streams."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from urllib.parse import urlsplit

from shop_assistant.chat.writing import claims
from shop_assistant.chat.writing.claims import Amount

SENTENCE_END = re.compile(r"[.!?]\s|\n")
# Counts and list numbers.
LARGEST_UNCHECKED_NUMBER = 10
MAX_REPLY_CHARACTERS = 4000


class Ungrounded(Exception):
    """Names the kind of claim, never the text."""


@dataclass
class Grounds:
    """What a reply may state. Prices and links come from the database and the shop's articles, and nowhere else."""

    language: str
    currency: str
    has_allergy: bool = False
    cart_changed: bool = False
    articles: str = ""
    links: set[str] = field(default_factory=set)
    prices_by_title: dict[str, set[Decimal]] = field(default_factory=dict)
    # Totals and fees, each with its currency.
    sums: set[tuple[str, Decimal]] = field(default_factory=set)
    # Numbers that may be stated, but not as prices.
    figures: set[Decimal] = field(default_factory=set)
    # The shopper's numbers, which may be repeated as her budget.
    budgets: set[Decimal] = field(default_factory=set)

    def add_product(self, title: str, prices: Iterable[Decimal]) -> None:
        self.prices_by_title.setdefault(claims.plain(title), set()).update(prices)

    def add_link(self, url: str) -> None:
        self.links |= {url, urlsplit(url).netloc}

    def add_article(self, text: str) -> None:
        self.articles += claims.plain(text) + "\n"
        self.links |= claims.links_in(text)
        priced = [amount for amount in claims.amounts_in(claims.plain(text)) if amount.is_price]
        self.sums |= {(self.currency_of(amount), amount.value) for amount in priced}

    def currency_of(self, amount: Amount) -> str:
        if amount.currency == "dollar":
            return self.currency if self.currency.endswith("D") else "USD"
        return amount.currency or self.currency


def numbers_in(text: str) -> set[Decimal]:
    return {amount.value for amount in claims.amounts_in(claims.plain(text))}


def figures_in(text: str) -> set[Decimal]:
    """Without its prices, which may be stale or planted, and would still read as prices with no currency."""
    return {amount.value for amount in claims.amounts_in(claims.plain(text)) if not amount.is_price}


class Guard:
    """Takes a reply piece by piece, and gives back what may be shown. Raises `Ungrounded` in place of anything else."""

    def __init__(self, grounds: Grounds) -> None:
        self.grounds = grounds
        self.text = ""
        self._shown = 0

    def feed(self, piece: str) -> str:
        self.text += piece
        if len(self.text) > MAX_REPLY_CHARACTERS:
            raise Ungrounded("length")
        waiting = self.text[self._shown :]
        # The last word may be half a number or half a link.
        whole_words = waiting[: len(waiting) - len(re.split(r"\s", waiting)[-1])]
        if not (end := _showable(whole_words)):
            return ""
        shown = self.text[: self._shown]
        check(shown + whole_words, self.grounds, to_show=shown + waiting[:end])
        self._shown += end
        return waiting[:end]

    def close(self) -> str:
        check(self.text, self.grounds)
        return self.text[self._shown :].rstrip()


def _showable(text: str) -> int:
    """Where the last word ends that has enough checked text after it, so that "5" never shows before its "baht"."""
    letters = 0
    for place in range(len(text) - 1, 0, -1):
        if text[place].isspace() and letters >= claims.REACH and not text[place - 1].isspace():
            return place
        letters += text[place].isalnum()
    return 0


def check(text: str, grounds: Grounds, *, to_show: str | None = None) -> None:
    """`to_show` is given while the text is unfinished. The next word may yet change what an amount after it is."""
    is_whole = to_show is None
    if claims.links_in(text) - grounds.links:
        raise Ungrounded("link")
    text = claims.plain(text)
    end = len(text if to_show is None else claims.plain(to_show))
    if not all(_is_grounded(amount, text, grounds) for amount in claims.amounts_in(text) if amount.start < end):
        raise Ungrounded("price")
    if claims.has_price_in_words(text if is_whole else text + " 0"):
        raise Ungrounded("price")
    if any(claims.says(claim, text) and not claims.says(claim, grounds.articles) for claim in ("free", "promotions")):
        raise Ungrounded("offer")
    if (grounds.has_allergy or claims.says("allergy", text)) and claims.says("reassurances", text):
        raise Ungrounded("allergy")
    if claims.says("cart_changed", text) and not grounds.cart_changed:
        raise Ungrounded("cart")
    if not _is_in_language(text, grounds, is_whole):
        raise Ungrounded("language")


def _is_grounded(amount: Amount, text: str, grounds: Grounds) -> bool:
    value, currency = amount.value, grounds.currency_of(amount)
    if (currency, value) in grounds.sums:
        return True
    if currency != grounds.currency:
        return False
    if amount.is_budget and value in grounds.budgets:
        return True
    is_figure = value in grounds.figures or (value <= LARGEST_UNCHECKED_NUMBER and value == int(value))
    return (is_figure and not amount.is_price) or value in _prices_meant(text, amount.start, grounds)


def _prices_meant(text: str, place: int, grounds: Grounds) -> set[Decimal]:
    """Those of the products named so far in this sentence, or of any product if it names none."""
    sentence = SENTENCE_END.split(text[: place + 1])[-1]
    named = [prices for title, prices in grounds.prices_by_title.items() if title in sentence]
    return set().union(*named or grounds.prices_by_title.values())


def _is_in_language(text: str, grounds: Grounds, is_whole: bool) -> bool:
    """Product names keep their own language, so a fifth of the other letters is enough."""
    for title in grounds.prices_by_title:
        text = text.replace(title, "")
    letters = sum(character.isalpha() for character in text)
    if not is_whole and letters < claims.REACH:
        return True
    return claims.letters_of(grounds.language, text) * 5 >= max(letters, 1)
