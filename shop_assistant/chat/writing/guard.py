"""Keeps a model's reply to what the shop's data supports, also while it streams."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from urllib.parse import urlsplit

from shop_assistant.chat.writing import claims
from shop_assistant.chat.writing.claims import SENTENCE_END, Amount

# Data or marks that a model copied from its prompt.
MARKUP = re.compile(r'\{\s*"|</?[a-z_|]+[|>]|```')
# Counts and list numbers.
LARGEST_UNCHECKED_NUMBER = 10
LEAST_BARE_SUM = 100
MAX_REPLY_CHARACTERS = 4000
# A price this soon after a product's name is that product's.
NAME_REACH = 24
# What a reply may say has happened only if it has.
EVENTS = ("staff_called", "cart_changed", "order_changed", "remembered", "forgotten")


class Ungrounded(Exception):
    """Names the kind of claim, never the text."""


@dataclass
class Grounds:
    """What a reply may state. Prices and links come from the database and the shop's articles, and nowhere else."""

    language: str
    currency: str
    # What the shopper, or anyone they shop for, is allergic to, in their own words.
    allergens: list[str] = field(default_factory=list)
    events: set[str] = field(default_factory=set)
    articles: str = ""
    links: set[str] = field(default_factory=set)
    prices_by_title: dict[str, set[Decimal]] = field(default_factory=dict)
    # Totals and fees, each with its currency.
    sums: set[tuple[str, Decimal]] = field(default_factory=set)
    # Numbers that may be stated, but not as prices.
    figures: set[Decimal] = field(default_factory=set)
    # The shopper's numbers, which may be repeated as a budget.
    budgets: set[Decimal] = field(default_factory=set)

    def add_product(self, title: str, prices: Iterable[Decimal]) -> None:
        self.prices_by_title.setdefault(claims.plain(title), set()).update(prices)

    def add_events(self, composed: str) -> None:
        """What the composer says has happened, has."""
        self.events |= {event for event in EVENTS if claims.asserts(event, claims.plain(composed))}

    def add_link(self, url: str) -> None:
        self.links |= {url, urlsplit(url).netloc}

    def add_article(self, text: str) -> None:
        self.articles += claims.plain(text) + "\n"
        self.links |= claims.links_in(text)
        # Shops often leave the currency out, as in "free over 1,000".
        found = claims.amounts_in(claims.plain(text))
        amounts = [amount for amount in found if amount.is_price or amount.value >= LEAST_BARE_SUM]
        self.sums |= {(self.currency_of(amount), amount.value) for amount in amounts}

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
    """Raises `Ungrounded` at anything in a reply that its grounds do not support."""

    def __init__(self, grounds: Grounds) -> None:
        self.grounds = grounds
        self._checked = ""

    def showable(self, text: str) -> str:
        """How much of an unfinished reply may be shown."""
        # The last word may be half a number or half a link.
        whole_words = text[: len(text) - len(re.split(r"\s", text)[-1])]
        if len(text) > MAX_REPLY_CHARACTERS:
            raise Ungrounded("length")
        if (ready := whole_words[: _showable(whole_words)]) not in ("", self._checked):
            check(whole_words, self.grounds, to_show=ready)
        self._checked = ready
        return ready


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
    if len(text) > MAX_REPLY_CHARACTERS or MARKUP.search(text):
        raise Ungrounded("form")
    if claims.links_in(text) - grounds.links:
        raise Ungrounded("link")
    text = claims.plain(text)
    end = len(text if to_show is None else claims.plain(to_show))
    words = _without_titles(text, grounds)
    amounts = [amount for amount in claims.amounts_in(words) if amount.start < end]
    if not all(_is_grounded(amount, text, grounds) for amount in amounts):
        raise Ungrounded("price")
    if claims.has_price_in_words(words if is_whole else words + " 0"):
        raise Ungrounded("price")
    _check_promises(words, grounds, end)
    if not _is_in_language(words, grounds.language, is_whole):
        raise Ungrounded("language")


def _check_promises(words: str, grounds: Grounds, end: int) -> None:
    for offer in ("free", "promotions"):
        if claims.asserts(offer, words, end) and not claims.says(offer, grounds.articles):
            raise Ungrounded("offer")
    if (grounds.allergens or claims.says("allergy", words)) and claims.reassures(words, grounds.allergens, end):
        raise Ungrounded("allergy")
    for event in EVENTS:
        if event not in grounds.events and claims.asserts(event, words, end):
            raise Ungrounded(event)


def _without_titles(text: str, grounds: Grounds) -> str:
    """A product's name claims nothing. Everything else keeps its place."""
    for title in sorted(filter(None, grounds.prices_by_title), key=len, reverse=True):
        text = re.sub(rf"(?<![a-z\d]){re.escape(title)}(?![a-z\d])", "·" * len(title), text)
    return text


def _is_grounded(amount: Amount, text: str, grounds: Grounds) -> bool:
    value, currency = amount.value, grounds.currency_of(amount)
    if (currency, value) in grounds.sums:
        return True
    if currency != grounds.currency:
        return False
    if amount.is_budget and value in grounds.budgets:
        return True
    if amount.is_difference:
        prices = set().union(*grounds.prices_by_title.values())
        if any(price + value in prices for price in prices):
            return True
    is_figure = value in grounds.figures or (value <= LARGEST_UNCHECKED_NUMBER and value == int(value))
    return (is_figure and not amount.is_price) or value in _prices_meant(text, amount.start, grounds)


def _prices_meant(text: str, place: int, grounds: Grounds) -> set[Decimal]:
    """If a product was just named, those of the products in this sentence so far. Otherwise those of any product."""
    sentence = SENTENCE_END.split(text[: place + 1])[-1]
    named = [title for title in grounds.prices_by_title if title in sentence]
    # After "and" or "while" it may be another product's, named in short.
    gap = min((sentence.rpartition(title)[2] for title in named), key=len, default="")
    is_just_named = named and len(gap) <= NAME_REACH and not claims.says("contrasts", gap)
    meant = named if is_just_named else grounds.prices_by_title
    return {price for title in meant for price in grounds.prices_by_title[title]}


def _is_in_language(words: str, language: str, is_whole: bool) -> bool:
    """Brands and shortened names keep their own language, so a fifth of the letters is enough."""
    letters = sum(character.isalpha() for character in words)
    if not is_whole and letters < claims.REACH:
        return True
    return claims.letters_of(language, words) * 5 >= max(letters, 1)
