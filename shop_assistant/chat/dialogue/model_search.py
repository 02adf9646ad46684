from catalog.offers import Offer
from catalog.selection import select
from language.reader.meaning import Item
from memory.facts.reading import current_facts
from memory.models import Conversation
from shop_assistant.chat.dialogue.products.people import People
from shop_assistant.chat.dialogue.products.presenting import MOST_CARDS
from shop_assistant.chat.dialogue.products.queries import query_for
from shop_assistant.chat.dialogue.state import Request, State


def find_offers(conversation: Conversation, query: str) -> list[Offer]:
    """Product search for a model's tool. Whatever it asks for, what the shopper must avoid stays out."""
    state, item = State.load(conversation.state), Item(query)
    request = Request((item,), people=state.request.people if state.request else ())
    people = People.of(request, current_facts(conversation.shopper, conversation), conversation, state)
    return select(query_for(request, item, people)).offers[:MOST_CARDS]
