from memory.models.conversations import Conversation, Turn
from memory.models.facts import Fact, Mention, Node
from memory.models.pictures import Picture
from memory.models.profiles import Profile
from memory.models.purchases import NotedOrder
from memory.models.recall import TurnEntry
from memory.models.retention import Retention
from memory.models.shoppers import ConsentRecord, Identity, Shopper
from memory.models.traces import Trace
from memory.models.unread_turns import UnreadTurn

__all__ = [
    "ConsentRecord",
    "Conversation",
    "Fact",
    "Identity",
    "Mention",
    "Node",
    "NotedOrder",
    "Picture",
    "Profile",
    "Retention",
    "Shopper",
    "Trace",
    "Turn",
    "TurnEntry",
    "UnreadTurn",
]
