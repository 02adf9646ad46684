from django.utils import timezone

from catalog.models import Shop
from catalog.offers import Offer
from catalog.selection import select
from memory.facts.reading import current_facts
from memory.facts.rules.utterance import Utterance
from memory.models import Conversation
from shop_assistant.chat.dialogue.asks.understanding import understand
from shop_assistant.chat.dialogue.state import State
from shop_assistant.chat.dialogue.wishes.asked import wish_for


def find_offers(conversation: Conversation, query: str) -> list[Offer]:
    """Product search for a model's tool. Whatever it asks for, what the shopper must avoid stays out."""
    facts = current_facts(conversation.shopper, conversation)
    said = Utterance(query, said_at=timezone.now(), known=facts)
    ask = understand(said)
    earlier = State.load(conversation.state).ask
    ask.recipient = earlier.recipient if earlier else None
    selection = select(wish_for(ask, facts, Shop.current(), said.vocabulary))
    return selection.offers if ask.kinds or selection.matched else []
