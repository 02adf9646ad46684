from dataclasses import replace

from catalog.offers import Offer
from catalog.selection import select
from language.reader.meaning import Item
from memory.facts.current import current_facts
from memory.models import Conversation
from shop_assistant.chat.dialogue.products.people import People
from shop_assistant.chat.dialogue.products.presenting import MOST_CARDS
from shop_assistant.chat.dialogue.products.queries import query_for
from shop_assistant.chat.dialogue.products.requests import WITH_THE_SHOPPER
from shop_assistant.chat.state import Request, State


def find_offers(conversation: Conversation, query: str, *, continues_search: bool) -> list[Offer]:
    """Product search for a model's tool. It can change the words, but not the shopper's limits or avoidances."""
    state = State.load(conversation.state)
    last = state.request or Request()
    if not continues_search:
        last = Request(people=(*last.people, WITH_THE_SHOPPER) if last.people else ())
    item = replace(last.items[0], name=query) if len(last.items) == 1 else Item(query)
    request = replace(last, items=(item,), is_sentence=False, purpose="", narrowed_by=())
    people = People.of(request, current_facts(conversation.shopper, conversation), conversation, state)
    return select(query_for(request, item, people)).offers[:MOST_CARDS]
