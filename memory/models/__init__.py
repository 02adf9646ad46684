from memory.models.conversations import Conversation, Turn
from memory.models.extractions import Extraction
from memory.models.facts import Fact, Mention, Node
from memory.models.pictures import Picture
from memory.models.profiles import Profile
from memory.models.purchases import NotedOrder
from memory.models.recall import TurnEntry
from memory.models.retention import Retention
from memory.models.shoppers import ConsentRecord, Identity, Shopper
from memory.models.traces import Trace

__all__ = [
    "ConsentRecord",
    "Conversation",
    "Extraction",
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
]
