"""Working memory: what this conversation is about, kept in `Conversation.state`."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from language.reader.meaning import Context, Meaning
from memory.facts.statement import Entity


@dataclass(frozen=True)
class Want:
    """One thing asked for or against. Its facet is the glossary's, or "size", or "word"."""

    facet: str
    value: str
    label: str
    against: bool = False


@dataclass
class Ask:
    """A request for products, as understood."""

    kinds: list[Want] = field(default_factory=list)
    wants: list[Want] = field(default_factory=list)
    lowest: str = ""
    highest: str = ""
    recipient: Entity | None = None
    for_herself: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.kinds or self.wants or self.lowest or self.highest)

    def of_facet(self, *facets: str) -> list[Want]:
        return [want for want in self.wants if want.facet in facets and not want.against]

    def refined_by(self, newer: "Ask") -> "Ask":
        """A follow-up such as "in blue?" keeps the rest of the request, and replaces only its colour."""
        replaced = {want.facet for want in newer.wants if not want.against} - {"word", "feature"}
        values = {want.value for want in newer.wants}
        kept = [w for w in self.wants if w.value not in values and (w.against or w.facet not in replaced)]
        prices = newer if newer.lowest or newer.highest else self
        recipient = newer.recipient or (None if newer.for_herself else self.recipient)
        return Ask(newer.kinds or self.kinds, kept + newer.wants, prices.lowest, prices.highest, recipient)


@dataclass
class State:
    language: str = ""
    # What the last reply showed or asked, which the reader is told.
    context: Context = Context.NONE
    # The open yes or no question, as a key of `dispatch.ANSWERS`.
    question: str = ""
    # What each button under the last reply means, by the text that it sends.
    taps: dict[str, Meaning] = field(default_factory=dict)
    # A checksum, so that the state holds no copy of the reply.
    last_reply: int = 0
    ask: Ask | None = None
    # Products on the last cards, in order, and all that were shown for this request.
    shown: list[int] = field(default_factory=list)
    seen: list[int] = field(default_factory=list)
    # Whom "she" means.
    in_focus: Entity | None = None
    # The question that the last reply asked ("variant", "order" or "sensitive"), or "added" if it filled the cart.
    asked: str = ""
    asked_for_sensitive: bool = False
    # How many she wants of what still lacks a size or a colour.
    quantity: int = 1
    order_number: str = ""
    # The id and version of the bill that the shopper was last asked to agree to.
    bill_shown: tuple[int, int] | None = None
    last_saved: list[int] = field(default_factory=list)
    failures: int = 0

    @staticmethod
    def load(stored: dict[str, Any]) -> "State":
        return _STORED.validate_python(stored)

    def dump(self) -> dict[str, Any]:
        return dict(_STORED.dump_python(self, mode="json", exclude_defaults=True))


_STORED = TypeAdapter(State)
