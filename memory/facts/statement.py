from dataclasses import dataclass
from datetime import datetime

from memory.models import Fact


@dataclass(frozen=True)
class Entity:
    """A node as it was spoken of: "my brother", "Somchai", or both."""

    type: str
    relation: str = ""
    name: str = ""


@dataclass(frozen=True)
class Statement:
    """A proposed fact. With no subject it is about the shopper."""

    kind: str
    slot: str
    value: str
    label: str
    quote: str = ""
    stance: str = Fact.Stance.IS
    scope: str = ""
    subject: Entity | None = None
    target: Entity | None = None
    expires_at: datetime | None = None
    sensitive: bool = False
    # When a stored fact is entered again, the id that it keeps.
    fact_id: int | None = None
