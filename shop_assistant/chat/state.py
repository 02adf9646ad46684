"""Working memory: what this conversation is about, kept in `Conversation.state`."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter

from language.reader.meaning import Context, Item, Meaning, Person
from memory.facts.statement import Entity


@dataclass(frozen=True)
class Request:
    """A search for products in the shopper's own words, with its follow-ups."""

    items: tuple[Item, ...] = (Item(),)
    # The item's name is a whole message, since none was read in it.
    is_sentence: bool = False
    purpose: str = ""
    # Words that a follow-up added, as in "the linen ones".
    narrowed_by: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    min_price: Decimal | None = None
    max_price: Decimal | None = None
    people: tuple[Person, ...] = ()
    cheapest_first: bool = False
    on_sale: bool = False
    # Products that "show me others" has passed over.
    skip: tuple[int, ...] = ()


@dataclass(frozen=True)
class Purchase:
    """Something that the shopper wants in the cart: one of these variants."""

    variants: list[int]
    quantity: int | None = None
    # Only the nearest to what was asked for, so the shopper must agree to it.
    is_guess: bool = False
    is_warned: bool = False
    # The variant in the cart that it replaces.
    instead_of: int | None = None


@dataclass(frozen=True)
class ToForget:
    """What the shopper has been asked about erasing, by id."""

    facts: list[int] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    # Those of the facts and turns that are out of use until the answer, and that a no brings back.
    set_aside: list[int] = field(default_factory=list)
    hidden: list[int] = field(default_factory=list)
    request: int = 0
    is_undo: bool = False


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
    request: Request | None = None
    # The products on the last cards, in order; those that "it" means; and all that were shown, oldest first.
    shown: list[int] = field(default_factory=list)
    focus: list[int] = field(default_factory=list)
    seen: list[int] = field(default_factory=list)
    variants_shown: list[int] = field(default_factory=list)
    # The page that the widget was on then. On another page, "it" is that page's product.
    page: str = ""
    # Whom "she" means.
    in_focus: Entity | None = None
    asked_for_sensitive: bool = False
    # What is still to be added to the cart. The last reply asked about the first.
    purchases: list[Purchase] = field(default_factory=list)
    # The variant that "it" means in the cart.
    last_line: int = 0
    # The order being looked up, and the id of the bill that an open question is about.
    order_number: str = ""
    order_in_question: int = 0
    # The id and version of the bill that the shopper was last asked to agree to.
    bill_shown: tuple[int, int] | None = None
    # The facts that were saved last, and the avoidances that were read in doubt and await a yes or a no.
    last_saved: list[int] = field(default_factory=list)
    doubtful: list[int] = field(default_factory=list)
    to_forget: ToForget | None = None
    failures: int = 0

    @staticmethod
    def load(stored: dict[str, Any]) -> "State":
        return _STORED.validate_python(stored)

    def dump(self) -> dict[str, Any]:
        return dict(_STORED.dump_python(self, mode="json", exclude_defaults=True))


_STORED = TypeAdapter(State)
