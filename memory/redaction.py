"""Cutting spans out of text."""

from collections.abc import Iterable

Span = tuple[int, int]

GAP = "[…]"


def spans_of(quote: str, text: str) -> list[Span]:
    spans, start = [], text.find(quote) if quote else -1
    while start >= 0:
        spans.append((start, start + len(quote)))
        start = text.find(quote, start + len(quote))
    return spans


def redact(text: str, spans: Iterable[Span], within: Span | None = None) -> str:
    """`text`, or the part of it `within`, with a gap for each run of spans. A part stays a part of the whole."""
    position, stop = within or (0, len(text))
    pieces: list[str] = []
    for start, end in sorted(spans):
        if end <= position or start >= stop:
            continue
        if start > position or not pieces:
            pieces += [text[position : max(start, position)], GAP]
        position = end
    return "".join([*pieces, text[position:stop]])
