"""An article as one Markdown document in the Open Knowledge Format, and back."""

import json
import re
from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from memory.knowledge.models import Article
from memory.knowledge.okf import front_matter

FIRST_HEADING = re.compile(r"\A\s*#{1,2} +(.+)")


def parse(document: str) -> dict[str, Any]:
    """The values of all of an article's fields that a document decides."""
    yaml_text, body = front_matter.split(document)
    values = _understood(front_matter.load(yaml_text or ""))
    translation = values.pop("translation")
    return values | {
        "body": body.strip("\n"),
        "translated_title": translation.get("title", ""),
        "translated_body": translation.get("body", ""),
        "stale_after": _time(values["stale_after"]),
        "front_matter": yaml_text or "",
    }


def read_article(document: str, *, slug: str) -> dict[str, Any]:
    values = parse(document)
    return values | {"title": values["title"] or implied_title(values["body"], slug), "type": values["type"] or "FAQ"}


def implied_title(body: str, slug: str) -> str:
    heading = FIRST_HEADING.match(body)
    return heading[1].strip()[:200] if heading else re.sub("[-_]", " ", slug.rpartition("/")[2]).capitalize()


def render(article: Article) -> str:
    imported = _understood(front_matter.load(article.front_matter))
    if article.front_matter:
        imported["title"] = imported["title"] or implied_title(article.body, article.slug)
    else:
        imported["status"] = ""
    translation = {"title": article.translated_title, "body": article.translated_body}
    current = {
        **{key: getattr(article, key) for key in imported if key not in ("translation", "stale_after")},
        "stale_after": timestamp(article.stale_after) if article.stale_after else "",
        "translation": {key: text for key, text in translation.items() if text},
    }
    changes = {key: _in_order(value) for key, value in current.items() if value != imported[key]}
    return f"---\n{front_matter.amend(article.front_matter, changes)}---\n\n{article.body}\n"


def unsigned(document: str) -> str:
    yaml_text, body = front_matter.split(document)
    return front_matter.amend(yaml_text or "", {"generated": None, "verified": None}) + body


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat().replace("+00:00", "Z")


def _in_order(value: Any) -> Any:
    """Postgres reorders the keys of JSON, and a document must not depend on whether it has been there."""
    if isinstance(value, dict):
        first = ("by", "id", "title", "resource")
        return {key: _in_order(value[key]) for key in sorted(value, key=lambda key: (key not in first, key))}
    return [_in_order(item) for item in value] if isinstance(value, list) else value


def _understood(values: dict[Any, Any]) -> dict[str, Any]:
    """The keys that we know, each in one form however it was written."""
    status = _text(values.get("status")).lower() or Article.Status.STABLE.value
    stale_after = _time(_text(values.get("stale_after")))
    translation = next(iter(_records(values.get("translation"), "body")), {})
    return {
        "type": _text(values.get("type")),
        "title": _text(values.get("title")),
        "description": _text(values.get("description")),
        "tags": _texts(values.get("tags")),
        "phrasings": _texts(values.get("phrasings")),
        # A status that we do not know is no licence to answer shoppers.
        "status": status if status in Article.Status.values else Article.Status.DRAFT.value,
        "generated": next(iter(_records(values.get("generated"), "by")), {}),
        "verified": _records(values.get("verified"), "by"),
        "sources": _records(values.get("sources"), "resource"),
        "stale_after": timestamp(stale_after) if stale_after else "",
        "translation": {key: text for key in ("title", "body") if (text := _text(translation.get(key)))},
    }


def _text(value: Any) -> str:
    return "" if value is None else str(value).strip()


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _texts(value: Any) -> list[str]:
    return [text for item in _listed(value) if (text := _text(item))]


def _records(value: Any, main_key: str) -> list[dict[str, Any]]:
    records = [item if isinstance(item, dict) else {main_key: _text(item)} for item in _listed(value) if item]
    return list(json.loads(json.dumps(records, default=str, skipkeys=True), parse_constant=str))


def _time(text: str) -> datetime | None:
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text)
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValidationError(
            _("stale_after is “%(text)s”, which is not a date such as 2030-12-31.") % {"text": text}
        ) from None
