import html
import re

import nh3

from catalog.importers.values import NO, is_among

TAG = re.compile(r"</?[a-zA-Z][^<>]*>|&#?\w+;")
BLOCKS = {
    "p",
    "div",
    "br",
    "li",
    "tr",
    "ul",
    "ol",
    "table",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "dt",
    "dd",
    "hr",
    "blockquote",
}


def plain_text(markup: str | None) -> str | None:
    """A description without its HTML, a line for each paragraph, list item or table row."""
    if markup is None:
        return None
    text = markup
    if TAG.search(markup):
        bare = nh3.clean(markup, tags=BLOCKS | {"td", "th"}, attributes={"*": set()})
        bare = re.sub(r"\s*</?t[dh]>\s*", " ", bare)
        text = html.unescape(re.sub(r"<[^<>]*>", "\n", bare))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def with_details(description: str | None, details: dict[str, str]) -> str | None:
    """Ingredients and materials join the description, which is where allergens are looked for."""
    # "Halal: no" is left out, or a search for halal would find it.
    affirmed = {name: value for name, value in details.items() if value.strip("-– ") and not is_among(value, NO)}
    lines = [f"{name}: {plain_text(value)}" for name, value in affirmed.items()]
    return "\n".join(filter(None, [description, *lines])) if details else description
