"""Exact forms, which code reads better than a network: phones, postcodes, emails, and codes."""

import re

from language.reader.labels import Span
from language.reader.meaning import Delivery
from language.words import fold

_EMAIL = re.compile(r"(?<![A-Za-z0-9._%+-])[A-Za-z0-9._%+-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){1,5}")
_THAI_PHONE = re.compile(r"(?<![\d+])(?:\+66[ -]?0?|[0๐])(?:[689๖๘๙](?:[ .-]?\d){8}|[2-7๒-๗](?:[ .-]?\d){7})(?!\d)")
# With no country code it has at most 11 digits, unlike a tax number.
_ANY_PHONE = re.compile(r"\+\d(?:[ ().-]{0,2}\d){7,14}|^\(?\d(?:[ ().-]{0,2}\d){7,10}$")
_POSTCODE = re.compile(r"(?<![\d/-])[1-9๑-๙]\d{4}(?![\d/])")
_CODE = re.compile(r"[A-Za-z0-9]+(?:[-_/][A-Za-z0-9]+)*")


def email_in(text: str) -> str:
    found = _EMAIL.search(text)
    return found[0] if found else ""


def code_at(text: str, span: Span) -> str:
    """An order's number or a discount code: whole if the span has only part of it, and without a "#"."""
    touched = [code for code in _CODE.finditer(text) if code.start() < span.end and code.end() > span.start]
    return text[touched[0].start() : touched[-1].end()] if touched else span.words(text)


def order_number_in(text: str, marked: str) -> str:
    """An order's number has a digit. If the marked word has none, it is the code that follows."""
    if not marked or re.search(r"\d", marked):
        return marked
    return next((code for code in _CODE.findall(text.partition(marked)[2]) if re.search(r"\d", code)), "")


def delivery_in(text: str, spans: tuple[Span, ...]) -> Delivery:
    def marked(label: str) -> list[str]:
        return [span.words(text) for span in spans if span.label == label]

    phone = _THAI_PHONE.search(text) or _ANY_PHONE.search(" ".join(marked("phone")))
    address = _address(text, spans)
    if phone:
        address = address.replace(phone[0], "").strip(" ,\n")
    postcodes = _POSTCODE.findall(address) or _POSTCODE.findall(_THAI_PHONE.sub("", text) if address else "")
    return Delivery(
        name=next(iter(marked("addressee")), ""),
        phone=re.sub(r"[^\d+]", "", fold(phone[0])) if phone else "",
        address=address,
        postcode=fold(postcodes[-1]) if postcodes else "",
    )


def _address(text: str, spans: tuple[Span, ...]) -> str:
    """Parts with no other span between them are one address, so that a word the reader skipped is not lost."""
    parts: list[tuple[int, int]] = []
    follows_address = False
    for span in spans:
        if span.label == "address":
            parts.append((parts.pop()[0] if follows_address else span.start, span.end))
        follows_address = span.label == "address"
    return " ".join(text[start:end] for start, end in parts)
