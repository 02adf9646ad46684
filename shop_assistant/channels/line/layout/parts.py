"""Texts, buttons and boxes, each kept within LINE's limits."""

import unicodedata
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from django.utils.encoding import iri_to_uri

Json = dict[str, Any]

MAX_MESSAGES = 5
MAX_TEXT = 5000
MAX_ALT_TEXT = 400
MAX_QUICK_REPLIES = 13
MAX_LABEL = 20
MAX_TAP_DATA = 300
MAX_LINK = 1000
GREY = "#6b6b6b"
SAY = "say:"
SEPARATOR: Json = {"type": "separator"}


def head(text: str, limit: int) -> str:
    """As much as fits. LINE counts UTF-16 code units, so an emoji is two."""
    return text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", errors="ignore")


def clip(text: str, limit: int) -> str:
    return text if head(text, limit) == text else head(text, limit - 1) + "…"


def fits_button(label: str) -> bool:
    """LINE counts a label in graphemes, so Thai vowels and tone marks above or below a letter take no room."""
    graphemes = sum(unicodedata.category(character) != "Mn" for character in label)
    return graphemes <= MAX_LABEL and len(label) <= 2 * MAX_LABEL


def short_label(label: str) -> str:
    return label if fits_button(label) else clip(label, MAX_LABEL)


def image(url: str) -> Json:
    return {"type": "image", "originalContentUrl": url, "previewImageUrl": url}


def texts(text: str) -> list[Json]:
    """One message, or several if it is too long for one."""
    messages = []
    while text := text.strip():
        piece = head(text, MAX_TEXT)
        if piece != text and (gap := max(piece.rfind("\n"), piece.rfind(" "))) > MAX_TEXT // 2:
            piece = piece[:gap]
        messages.append({"type": "text", "text": piece})
        text = text[len(piece) :]
    return messages


def tap(label: str, action: str, **values: object) -> Json:
    """A button whose press comes back to `postbacks`."""
    return _postback(label, urlencode({"do": action, **values}), label)


def saying(label: str, text: str) -> Json:
    """A button that stands for typing `text`. Unlike typed text, it is heard in a group without a mention."""
    text = head(text, MAX_TAP_DATA - len(SAY))
    return _postback(label, SAY + text, text)


def link(label: str, url: str) -> Json | None:
    """None for an address over which LINE would refuse the whole message."""
    url = iri_to_uri(url)
    is_usable = url.startswith(("https://", "http://")) and len(url) <= MAX_LINK
    return {"type": "uri", "label": short_label(label), "uri": url} if is_usable else None


def with_quick_replies(messages: list[Json], actions: Sequence[Json]) -> list[Json]:
    """LINE shows only those of the last message."""
    if not (messages and actions):
        return messages
    items = [{"type": "action", "action": action} for action in actions[:MAX_QUICK_REPLIES]]
    return [*messages[:-1], {**messages[-1], "quickReply": {"items": items}}]


def flex(summary: str, contents: Json) -> Json:
    return {"type": "flex", "altText": clip(summary, MAX_ALT_TEXT), "contents": contents}


def bubble(body: list[Json], actions: Sequence[Json | None], **more: Any) -> Json:
    """The first action is the main one."""
    buttons = [
        {"type": "button", "style": "link" if place else "primary", "height": "sm", "action": action}
        for place, action in enumerate(filter(None, actions))
    ]
    return {"type": "bubble", "body": column(body), **({"footer": column(buttons)} if buttons else {}), **more}


def prompt(text: str, *actions: Json | None) -> list[Json]:
    """Words with buttons. Unlike quick replies, they stay in the chat, and show on a computer too."""
    return [flex(text, bubble([words(text, limit=1000)], actions))]


def menu(question: str, choices: Sequence[tuple[str, Json]]) -> Json:
    """A row to tap for each choice. Unlike a quick reply, it shows its whole label, and on a computer too."""
    style = {"paddingAll": "md", "cornerRadius": "md", "backgroundColor": "#eef3f1"}
    rows = [column([words(label, align="center")]) | style | {"action": action} for label, action in choices]
    return flex(question, bubble([words(question, limit=300, weight="bold"), *rows], []))


def column(contents: list[Json]) -> Json:
    return {"type": "box", "layout": "vertical", "spacing": "sm", "contents": contents}


def row(*contents: Json) -> Json:
    return {"type": "box", "layout": "horizontal", "spacing": "md", "contents": list(contents)}


def words(text: str, *, limit: int = 150, **style: Any) -> Json:
    """An empty text would have the message refused."""
    return {"type": "text", "text": clip(text.strip(), limit) or "-", "wrap": True, **style}


def _postback(label: str, data: str, shown: str) -> Json:
    label = label.strip() or "-"
    return {
        "type": "postback",
        "label": short_label(label),
        "data": data,
        "displayText": clip(shown.strip() or label, MAX_TAP_DATA),
    }
