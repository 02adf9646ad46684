"""What a message means. Every reader returns this, and no later step looks at the wording again.

The names are the labels of `training/labels.md`. Every text is in the shopper's own words, as found in the message.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from functools import cached_property


class Context(StrEnum):
    """What the assistant last showed or asked."""

    NONE = ""
    PRODUCTS = "products"
    NARROW = "narrow"
    VARIANT = "variant"
    CART = "cart"
    ADDRESS = "address"
    BILL = "bill"
    PAYMENT = "payment"
    ORDER = "order"
    CONFIRM = "confirm"
    REMEMBERED = "remembered"
    ANSWER = "answer"


class Act(StrEnum):
    SEARCH = "search"
    REFINE = "refine"
    DETAIL = "detail"
    ADD = "add"
    CART = "cart"
    CHECKOUT = "checkout"
    PAID = "paid"
    ORDER = "order"
    POLICY = "policy"
    COMPLAIN = "complain"
    HAGGLE = "haggle"
    STAFF = "staff"
    TELL = "tell"
    RECALL = "recall"
    FORGET = "forget"
    YES = "yes"
    NO = "no"
    CHAT = "chat"


class Kind(StrEnum):
    """A narrower kind of the act before the dot."""

    CHEAPEST = "search.cheapest"
    ON_SALE = "search.sale"
    CHEAPER = "refine.cheaper"
    DEARER = "refine.dearer"
    BIGGER = "refine.bigger"
    SMALLER = "refine.smaller"
    MORE = "refine.more"
    PRICE = "detail.price"
    STOCK = "detail.stock"
    OPTIONS = "detail.options"
    COMPARE = "detail.compare"
    BUY_AGAIN = "add.again"
    REMOVE = "cart.remove"
    SET_QUANTITY = "cart.set"
    SWAP = "cart.swap"
    CLEAR = "cart.clear"
    TOTAL = "checkout.total"
    CASH_ON_DELIVERY = "checkout.cod"
    TRANSFER = "checkout.transfer"
    INVOICE = "checkout.invoice"
    SAME_ADDRESS = "checkout.same"
    CANCEL = "order.cancel"
    CHANGE = "order.change"
    HAZARD = "complain.hazard"
    HARM = "complain.harm"
    CONSENT = "tell.consent"
    BE_BRIEF = "tell.brief"
    IN_THAI = "tell.thai"
    IN_ENGLISH = "tell.english"
    RECALL_ALL = "recall.all"
    BOUGHT = "recall.bought"
    SEEN = "recall.seen"
    FORGET_ALL = "forget.all"
    STOP_REMEMBERING = "forget.stop"
    FORGET_LAST = "forget.last"
    HELLO = "chat.hello"
    THANKS = "chat.thanks"
    BYE = "chat.bye"
    ABOUT_BOT = "chat.bot"

    @cached_property
    def act(self) -> Act:
        return Act(self.partition(".")[0])


class Role(StrEnum):
    MENTIONED = "person"
    # Today's product is for them alone.
    RECIPIENT = "recipient"
    # They share today's product with the shopper.
    COMPANION = "companion"


class Topic(StrEnum):
    """What sort of thing is told."""

    ALLERGY = "allergy"
    AVOID = "avoid"
    LIKE = "like"
    DISLIKE = "dislike"
    ONLY = "only"
    SIZE = "size"
    BUDGET = "budget"
    NAME = "name"
    AGE = "age"
    TOWN = "town"
    JOB = "job"
    OWNS = "owns"
    HEALTH = "health"
    TRAIT = "trait"
    NOTE = "note"
    FORMER = "former"


@dataclass(frozen=True)
class Person:
    """A person or pet other than the shopper. `words` is empty when the message only implies someone."""

    words: str
    role: Role = Role.MENTIONED


@dataclass(frozen=True)
class Told:
    """Something to remember. With no `about`, it is about the shopper."""

    topic: Topic
    value: str
    # The shortest part of the message that states it.
    quote: str
    about: Person | None = None
    # The kind of product that it is limited to, and how long it holds.
    scope: str = ""
    until: str = ""
    # Only an allergy or a ban is ever passed on in doubt: the thing is left out, and the shopper is asked.
    is_sure: bool = True


@dataclass(frozen=True)
class Item:
    """A product sought, asked about or ordered. Any part may be missing, as in "in blue?" or "two, please"."""

    name: str = ""
    size: str = ""
    colour: str = ""
    quantity: int | None = None
    # Among the products on show, or the cart's lines: 1 is the first and -1 the last.
    positions: tuple[int, ...] = ()
    # "Both", "all of them".
    is_all: bool = False


@dataclass(frozen=True)
class Delivery:
    name: str = ""
    phone: str = ""
    address: str = ""
    postcode: str = ""


@dataclass(frozen=True)
class Meaning:
    # The acts read, likeliest first, with their confidence. There is always at least one.
    acts: Mapping[Act, float]
    kinds: frozenset[Kind] = frozenset()
    # When no act is sure: the likeliest ones, to ask the shopper about.
    guesses: tuple[Act, ...] = ()
    items: tuple[Item, ...] = ()
    purpose: str = ""
    without: tuple[str, ...] = ()
    min_price: Decimal | None = None
    max_price: Decimal | None = None
    # The point asked about a product, or about what is remembered.
    aspect: str = ""
    place: str = ""
    people: tuple[Person, ...] = ()
    told: tuple[Told, ...] = ()
    to_forget: tuple[str, ...] = ()
    order_number: str = ""
    email: str = ""
    discount_code: str = ""
    delivery: Delivery = field(default_factory=Delivery)
    # "trained", or the name of the model that read it.
    reader: str = "trained"
