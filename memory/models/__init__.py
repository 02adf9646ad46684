from memory.models.cart import CartLine
from memory.models.conversations import Conversation, Turn
from memory.models.facts import Fact, Mention, Node
from memory.models.profiles import Profile
from memory.models.shoppers import ConsentRecord, Identity, Shopper
from memory.models.traces import Trace

__all__ = [
    "CartLine",
    "ConsentRecord",
    "Conversation",
    "Fact",
    "Identity",
    "Mention",
    "Node",
    "Profile",
    "Shopper",
    "Trace",
    "Turn",
]
