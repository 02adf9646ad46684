"""Making what people type safe to store, and comparable."""

import re
import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _

from language.words import stop_words

SAID_IN_ANY_LANGUAGE = {"ok", "cf", "xs", "xl", "xxl", "ml", "kg"}
# An email address, a link, or a code such as a SKU or an order number.
CODE_MARK = re.compile(r"[@\d]|://")
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# The baht sign is in the Thai block, but is written in English too.
THAI_LETTER = re.compile("[ก-ฺเ-๎]")
LATIN_WORD = re.compile("[A-Za-z]+")
SCRIPT_CHANGE = re.compile("(?<=[ก-ฺเ-๎])(?=[A-Za-z0-9฿])|(?<=[A-Za-z0-9])(?=[ก-ฺเ-๎])")
CARD_FIRST_DIGITS = range(2, 7)
LONG_NUMBER = re.compile(r"(?<!\d)(?:\d{13,19}|\d{4}([ .-])\d{4,6}\1\d{4,5}(?:\1\d{1,4})?)(?!\d)")


def clean(text: str) -> str:
    """Text as it may be stored or sent to a model: nothing Postgres refuses, and no card number."""
    return LONG_NUMBER.sub(_mask_card, unicodedata.normalize("NFC", UNSTORABLE.sub("", text))).strip()


def _mask_card(match: re.Match[str]) -> str:
    digits = [int(character) for character in match[0] if character.isdigit()]
    # Sixteen digits are masked even with a typo in them, since the rest is still most of a card.
    is_card = len(digits) == 16 or (len(digits) >= 13 and digits[0] in CARD_FIRST_DIGITS and _passes_luhn(digits))
    return f"•••• {''.join(map(str, digits[-4:]))}" if is_card and not _is_thai_id(digits) else match[0]


def _is_thai_id(digits: list[int]) -> bool:
    """A tax ID on an invoice, or the shop's PromptPay ID. One in ten passes the check for cards by chance."""
    weighted = sum(digit * (13 - place) for place, digit in enumerate(digits[:12]))
    return len(digits) == 13 and (11 - weighted % 11) % 10 == digits[12]


def _passes_luhn(digits: list[int]) -> bool:
    return sum(sum(divmod(digit * (1 + place % 2), 10)) for place, digit in enumerate(reversed(digits))) % 10 == 0


def detect_language(text: str, default: str = "en") -> str:
    """Thai speakers mix in English freely, while English speakers use Thai only for a name."""
    thai_letters, latin_words = len(THAI_LETTER.findall(text)), _latin_words(text)
    if thai_letters:
        grammar = sum(word in stop_words() for word in latin_words if len(word) > 1)
        return "en" if grammar >= 2 and thai_letters < 4 * len(latin_words) else "th"
    return "en" if any(len(word) > 1 and word not in SAID_IN_ANY_LANGUAGE for word in latin_words) else default


def language_in_chat(text: str, current: str) -> str:
    """A name, a product or a word or two of English does not turn a Thai chat into an English one."""
    words = _latin_words(text)
    is_sentence = len(words) > 1 and any(len(word) > 1 and word in stop_words() for word in words)
    return detect_language(text, current) if is_sentence or THAI_LETTER.search(text) else current


def _latin_words(text: str) -> list[str]:
    return [word for part in text.lower().split() if not CODE_MARK.search(part) for word in LATIN_WORD.findall(part)]


def listed(items: Iterable[str]) -> str:
    *others, last = list(dict.fromkeys(items)) or [""]
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last} if others else last


def space_scripts(text: str) -> str:
    """Thai runs its own words together, but sets a Latin word or a number off with spaces."""
    return SCRIPT_CHANGE.sub(" ", text)
