"""A model's one tool. It only reads, and passes through the same filters as the shopper's own search."""

from pydantic import BaseModel, Field, ValidationError

from language.reader import Act
from language.text import clean
from memory.knowledge.search import search
from providers.exchange import Completion, ToolCall
from shop_assistant.chat.answers import Json
from shop_assistant.chat.dialogue.model_search import find_offers
from shop_assistant.chat.draft import Draft
from shop_assistant.chat.writing.shop_data import Briefing, as_data

CALLS_A_ROUND = 4
ARTICLES = 3
SEARCH = {
    "type": "function",
    "function": {
        "name": "search_shop",
        "description": "Search again in other words, or in the shop's language. One kind of product a call.",
        "parameters": {"type": "object", "properties": {"product": {"type": "string"}, "policy": {"type": "string"}}},
    },
}


class Search(BaseModel):
    product: str | None = Field(None, max_length=200)
    policy: str | None = Field(None, max_length=200)


def messages_after(completion: Completion, draft: Draft, briefing: Briefing) -> list[Json]:
    """The model's calls, and their results."""
    del completion.tool_calls[CALLS_A_ROUND:]
    results = [
        {"role": "tool", "tool_call_id": call.id, "content": as_data(_result(call, draft, briefing))}
        for call in completion.tool_calls
    ]
    return [completion.as_message(), *results]


def _result(call: ToolCall, draft: Draft, briefing: Briefing) -> Json:
    if call.name != "search_shop":
        return {"error": "There is no such tool."}
    try:
        asked = Search.model_validate_json(call.arguments or "{}")
    except ValidationError:
        return {"error": "The arguments do not fit this tool."}
    response, found = draft.response, dict[str, object]()
    if product := clean(asked.product or ""):
        is_search = bool(response.meaning.acts.keys() & {Act.SEARCH, Act.REFINE})
        offers = find_offers(draft.turn.conversation, product, continues_search=is_search)
        found["products"] = briefing.products(offers) or "none"
    if policy := clean(asked.policy or ""):
        found["articles"] = briefing.articles(search(policy, limit=ARTICLES, language=response.language)) or "none"
    return found or {"error": "Give a product or a policy to search for."}
