"""The shop's knowledge as other programs see it, over REST and MCP alike."""

from typing import Any

from memory.knowledge import proposals
from memory.knowledge.models import Article
from memory.knowledge.search import Passage
from memory.knowledge.search import search as search_passages
from shop_assistant.chat.answers import Json

SHOWN = (
    "slug", "title", "description", "body", "tags", "phrasings", "translated_title", "translated_body", "sources",
    "status", "generated", "verified",
)  # fmt: skip


def search(query: str, *, limit: int) -> list[Json]:
    return [
        {**summary_json(found, confident=found.confident), "passage": found.text, "score": round(found.score, 3)}
        for found in search_passages(query, limit=limit)
    ]


def summary_json(article: Article | Passage, *, confident: bool = False) -> Json:
    return {"slug": article.slug, "title": article.title, "description": article.description, "confident": confident}


def article_json(article: Article) -> Json:
    return {
        **{name: getattr(article, name) for name in SHOWN},
        "stale_after": article.stale_after and article.stale_after.isoformat(),
        "answerable": article.is_answerable,
    }


def propose(*, caller: str, **values: Any) -> Json:
    result = proposals.propose(by=f"agent/{caller}", **values)
    if isinstance(result, Article):
        return {"slug": result.slug, "outcome": "draft"}
    return {"slug": result.article.slug, "outcome": "proposed_change"}
