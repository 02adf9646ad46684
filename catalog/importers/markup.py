import html
import re

import nh3

ENTITY = re.compile(r"&#?\w+;")
TAG = re.compile(rf"</?[a-zA-Z][^<>]*>|{ENTITY.pattern}")
BLOCKS = {
    "p", "div", "br", "li", "tr", "ul", "ol", "table", "h1", "h2", "h3", "h4", "h5", "h6", "dt", "dd", "hr",
    "blockquote",
}  # fmt: skip


def plain_text(markup: str) -> str:
    """A description without its HTML, a line for each paragraph, list item or table row."""
    text = markup
    if TAG.search(markup):
        bare = nh3.clean(markup, tags=BLOCKS | {"td", "th"}, attributes={"*": set()})
        bare = re.sub(r"\s*</?t[dh]>\s*", " ", bare)
        text = html.unescape(re.sub(r"<[^<>]*>", "\n", bare))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def unescaped(text: str) -> str:
    """Only whole entities, since `html.unescape` would also change "Salt&notes"."""
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
