"""Groups names, positions, sizes, colours and quantities into the items of a list."""

import re
from dataclasses import replace
from itertools import pairwise

from language.reader.labels import Span
from language.reader.meaning import Item
from language.reader.numbers import means_all, positions_in, quantity_in

_HEADS = ("item", "which")
_DETAILS = ("size", "colour", "quantity")
_LIST_MARK = re.compile(r"[,;\n+&]|\.\s")
_WIDEST_GAP = 12


def items_in(text: str, spans: tuple[Span, ...]) -> tuple[Item, ...]:
    parts = [span for span in spans if span.label in _HEADS + _DETAILS]
    return tuple(item for entry in _entries(text, parts) for item in _variants(text, entry)) if parts else ()


def _entries(text: str, parts: list[Span]) -> list[list[Span]]:
    """The parts, cut once between each product and the next."""
    heads = [place for place, span in enumerate(parts) if span.label in _HEADS]
    if not heads:
        return [parts]
    # "2 coffee 3 tea" or "coffee 2 tea 3": the ends of the list show on which side each kind of detail is written.
    leading, trailing = ({span.label for span in end} for end in (parts[: heads[0]], parts[heads[-1] + 1 :]))
    side = {label: (label in trailing) - (label in leading) for label in _DETAILS}

    def merit(cut: int, left: int, right: int) -> tuple[bool, int, int, int]:
        gap = text[parts[cut - 1].end : parts[cut].start]
        fit = sum(side[parts[place].label] * (1 if place < cut else -1) for place in range(left + 1, right))
        return bool(_LIST_MARK.search(gap)), fit, min(len(gap), _WIDEST_GAP), cut

    cuts = [
        max(merit(cut, left, right) for cut in range(left + 1, right + 1))[-1]
        for left, right in pairwise(heads)
        if not _is_one_product(text, parts[left], parts[right])
    ]
    return [parts[start:end] for start, end in pairwise([0, *cuts, len(parts)])]


def _is_one_product(text: str, left: Span, right: Span) -> bool:
    """As in "the second shirt" and เสื้อตัวแรก."""
    return left.label != right.label and not text[left.end : right.start].strip(" ")


def _variants(text: str, entry: list[Span]) -> list[Item]:
    """One item, or several of one product when a kind of detail comes again: "shirts, M 2, L 1"."""
    heads = {span.label: span.words(text) for span in entry if span.label in _HEADS}
    which = heads.get("which", "")
    product = Item(heads.get("item", ""), positions=positions_in(which), is_all=means_all(which))
    details = [(span.label, span.words(text)) for span in entry if span.label in _DETAILS]
    variants: list[dict[str, str]] = [{}]
    for label, words in details:
        if label in variants[-1]:
            variants.append({})
        variants[-1][label] = words
    labels = [label for label, _ in details]
    shared = {label: words for label, words in details if label != "quantity" and labels.count(label) == 1}
    return [_with_details(product, shared | variant) for variant in variants]


def _with_details(product: Item, details: dict[str, str]) -> Item:
    quantity = quantity_in(details["quantity"]) if "quantity" in details else None
    return replace(product, size=details.get("size", ""), colour=details.get("colour", ""), quantity=quantity)
