"""What a model may do. No tool takes a shopper: each acts for the one whose turn it is."""

from dataclasses import dataclass, field
from functools import cache
from typing import ClassVar

from django.db import transaction
from pydantic import BaseModel, Field, ValidationError

from catalog.offers import Offer
from language.text import clean
from memory.facts.search import search_facts
from memory.facts.wording import describe
from memory.models import Turn
from memory.purchases import orders_of
from memory.recall import recall_turns
from providers.exchange import ToolCall
from sales.cart import read_cart, set_quantity
from sales.lookup import TooManyAttempts, find_order
from shop_assistant.chat import recording
from shop_assistant.chat.answers import Json
from shop_assistant.chat.dialogue.model_search import find_offers
from shop_assistant.chat.draft import Draft
from shop_assistant.chat.handoff.states import is_held
from shop_assistant.chat.writing.briefing import Briefing, as_data

RESULTS = 5
RECALLED_CHARACTERS = 300


@dataclass
class Toolbox:
    draft: Draft
    briefing: Briefing
    # The products that the model searched for, which become the cards if its reply is used.
    found: list[Offer] = field(default_factory=list)

    def use(self, call: ToolCall) -> str:
        if call.name not in TOOLS:
            return as_data({"error": "There is no such tool."})
        try:
            tool = TOOLS[call.name].model_validate_json(call.arguments or "{}")
        except ValidationError:
            return as_data({"error": "The arguments do not fit this tool."})
        if not tool.writes:
            return as_data(tool.run(self))
        with transaction.atomic():
            recording.lock(self.draft.turn.conversation)
            return as_data(
                {"error": "Staff have this chat."} if is_held(self.draft.turn.conversation) else tool.run(self)
            )


class Tool(BaseModel):
    writes: ClassVar[bool] = False

    def run(self, box: Toolbox) -> Json:
        raise NotImplementedError


class SearchProducts(Tool):
    """Search the shop. The results replace the cards shown."""

    query: str = Field(min_length=1, max_length=200)

    def run(self, box: Toolbox) -> Json:
        offers = find_offers(box.draft.turn.conversation, clean(self.query))
        box.found = offers or box.found
        return {"products": box.briefing.products(offers) or "none"}


class SetCartQuantity(Tool):
    """Set how many of a variant are in the cart, only when the shopper asks. 0 removes it."""

    # Setting, unlike adding, is harmless when the next provider does it again.
    writes = True
    variant: int
    quantity: int = Field(ge=0, le=99)

    def run(self, box: Toolbox) -> Json:
        conversation = box.draft.turn.conversation
        if self.variant not in box.briefing.variants:
            return {"error": "That variant has not been offered. Search first."}
        quantity = set_quantity(conversation.shopper, box.briefing.variants[self.variant], self.quantity)
        box.draft.response.shows_cart = box.briefing.grounds.cart_changed = True
        return {"quantity_now": quantity, "cart": box.briefing.cart(read_cart(conversation.shopper)) or "empty"}


class OrderStatus(Tool):
    """A signed-in shopper's latest orders, or one order by the number and the email or phone that they typed."""

    number: str = Field("", max_length=64)
    contact: str = Field("", max_length=254)

    def run(self, box: Toolbox) -> Json:
        turn = box.draft.turn
        if not self.number or not self.contact:
            orders = (
                [] if turn.conversation.is_group else list(orders_of(turn.shopper).order_by("-placed_at")[:RESULTS])
            )
        elif not all(_typed_by_shopper(turn, words) for words in (self.number, self.contact)):
            orders = []
        else:
            try:
                order = find_order(
                    number=self.number, contact=self.contact, shopper=turn.shopper, address=box.draft.address
                )
            except TooManyAttempts:
                return {"error": "Too many tries. Ask the shopper to try later."}
            orders = [order] if order else []
        return {
            "orders": [box.briefing.order(order) for order in orders]
            or "none: ask for its number, and its email or phone"
        }


class SearchMemory(Tool):
    """Search what this shopper has said before."""

    query: str = Field(min_length=1, max_length=200)

    def run(self, box: Toolbox) -> Json:
        turn, query = box.draft.turn, clean(self.query)
        if not turn.conversation.uses_memory:
            return {"error": "Nothing is remembered from other conversations."}
        facts = search_facts(turn.shopper, query, limit=RESULTS)
        said = recall_turns(
            turn.shopper, query, limit=RESULTS, conversation=turn.conversation, role=Turn.Role.USER, asked_in=turn
        )
        box.draft.response.used_facts += facts
        box.draft.response.recalled += said
        return {
            "facts": [box.briefing.text(describe(fact)) for fact in facts] or "none",
            "said": [box.briefing.text(f"{old.at:%Y-%m-%d}: {old.text[:RECALLED_CHARACTERS]}") for old in said],
        }


TOOLS: dict[str, type[Tool]] = {
    "search_products": SearchProducts,
    "set_cart_quantity": SetCartQuantity,
    "order_status": OrderStatus,
    "search_memory": SearchMemory,
}


@cache
def descriptions() -> list[Json]:
    return [
        {"type": "function", "function": {"name": name, "description": tool.__doc__, "parameters": _parameters(tool)}}
        for name, tool in TOOLS.items()
    ]


def _parameters(tool: type[Tool]) -> Json:
    """Only what a model needs, since every token of it is paid for on every turn."""
    schema = tool.model_json_schema()
    properties = {
        name: {key: value for key, value in about.items() if key in ("type", "enum", "description")}
        for name, about in schema["properties"].items()
    }
    return {"type": "object", "properties": properties, "required": schema.get("required", [])}


def _typed_by_shopper(turn: Turn, words: str) -> bool:
    """So that text in a product or a memory cannot send the model looking for other people's orders."""
    return turn.conversation.turns.filter(role=Turn.Role.USER, text__icontains=clean(words)).exists()
