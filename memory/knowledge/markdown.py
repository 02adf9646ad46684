"""An article's Markdown as safe HTML, as plain text, and as the links that it makes."""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING
from urllib.parse import unquote

from django.utils.safestring import SafeString, mark_safe

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

EXTERNAL = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
FOOTNOTE = re.compile(r"^\[\^[^\]\s]{1,100}\]:.*$|\[\^[^\]\s]{1,100}\]", re.MULTILINE)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # HTML in an article stays text, and a picture, which would call another site from the shopper's page, is a link.
    return MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"]).disable("image")


def _tokens(markdown: str) -> Iterator["Token"]:
    for token in _parser().parse(FOOTNOTE.sub("", markdown)):
        yield from token.children or [token]


def to_html(markdown: str, *, slug: str = "", url_of: Callable[[str], str | None] = lambda slug: None) -> SafeString:
    """Safe for any page. A link to another article leads where `url_of` its slug says, or nowhere."""
    import nh3

    def keep(tag: str, attribute: str, value: str) -> str | None:
        target = bundle_path(value, slug) if attribute == "href" else None
        return value if target is None else url_of(target.removesuffix(".md"))

    html = _parser().render(FOOTNOTE.sub("", markdown))
    return mark_safe(nh3.clean(html, attribute_filter=keep, url_schemes={"http", "https", "mailto", "tel"}))  # noqa: S308


def plain_text(markdown: str) -> str:
    """What a chat bubble can show: no marks, a line for each item or row, and web addresses spelt out."""
    pieces, address = [], ""
    for token in _tokens(markdown):
        if token.type in ("text", "code_inline", "fence", "code_block"):
            pieces.append(token.content)
        elif token.type == "link_open":
            address = str(token.attrs["href"])
        elif token.type == "link_close" and address.startswith("http") and pieces[-1:] != [address]:
            pieces.append(f" ({address})")
        elif token.type == "list_item_open":
            pieces.append(f"{token.info}. " if token.info else "• ")
        elif token.type in ("td_close", "th_close"):
            pieces.append(" | ")
        elif token.type == "tr_close":
            pieces[-1] = "\n"
        elif token.type in ("softbreak", "hardbreak", "paragraph_close", "heading_close"):
            pieces.append("\n")
    return "".join(pieces).strip()


def headings(markdown: str) -> list[str]:
    pairs = pairwise(_parser().parse(markdown))
    return [plain_text(content.content) for opening, content in pairs if opening.type == "heading_open"]


def linked_paths(markdown: str, source: str) -> list[str]:
    """The paths in the bundle that the document at `source` links to."""
    addresses = [str(token.attrs["href"]) for token in _tokens(markdown) if token.type == "link_open"]
    return list(dict.fromkeys(path for address in addresses if (path := bundle_path(address, source))))


def bundle_path(address: str, source: str) -> str | None:
    """Where a link leads from the bundle's root, or None if it leads outside or to a place on the same page."""
    path = unquote(re.split("[#?]", address)[0])
    if not path or EXTERNAL.match(address):
        return None
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(source), path)).lstrip("/")
