from dataclasses import dataclass, field

from catalog.offers import Offer
from language.reader.meaning import Act, Meaning
from memory.knowledge.search import Passage
from memory.models import Fact, Turn


@dataclass(frozen=True)
class Choice:
    """A quick reply: tapping it sends `text` as the shopper's next message."""

    label: str
    text: str
    # What the tap means, so that it need not be read.
    meaning: Meaning | None = field(default=None, compare=False)


@dataclass
class Response:
    """What code has decided about a turn. A model may reword `text`; it may change nothing else."""

    language: str
    intent: str = ""
    meaning: Meaning = field(default_factory=lambda: Meaning({Act.CHAT: 1}))
    # The composer's wording of the answer.
    text: str = ""
    # Said after the answer whoever words it: what was remembered, and what was left out for an allergy.
    notices: list[str] = field(default_factory=list)
    # Nothing is gained by calling a model.
    final: bool = False
    offers: list[Offer] = field(default_factory=list)
    # Up to twelve that fit, of which `offers` are the first. A model may choose the cards from these.
    candidates: list[Offer] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    # All current facts; those that shaped this answer; and those saved by this message.
    facts: list[Fact] = field(default_factory=list)
    used_facts: list[Fact] = field(default_factory=list)
    remembered: list[Fact] = field(default_factory=list)
    # Facts that this message took back.
    withdrawn: list[Fact] = field(default_factory=list)
    recalled: list[Turn] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    shows_cart: bool = False
    # The bill that the reply shows, or says how to pay, and whether the delivery form is offered beside it.
    bill_id: int | None = None
    asks_order_details: bool = False
    # Why staff are needed: a `Handoff.Reason`.
    calls_staff: str = ""
    unanswered: bool = False
    unmet_wishes: list[str] = field(default_factory=list)
