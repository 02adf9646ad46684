"""What to select products by, in terms of their traits (see `catalog.traits`)."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto

from catalog.keywords import Keyword
from catalog.listings import folded_text
from catalog.models import Variant

Traits = Set[str]


class Strength(Enum):
    # Never relaxed: which animal it is for.
    ALWAYS = auto()
    # Relaxed only by saying so: size, colour and price.
    REQUIRED = auto()
    # Narrows the choice if something is left.
    PREFERRED = auto()
    # Only puts a product first.
    LIKED = auto()


@dataclass(frozen=True, eq=False)
class Filter:
    """A test of one variant. Each tuple of sets asks for a trait from every one of its sets."""

    strength: Strength
    # The reason to show on a card.
    label: str = ""
    has: tuple[Traits, ...] = ()
    lacks: tuple[Traits, ...] = ()
    # A variant that the filter is not about passes.
    about: tuple[Traits, ...] = ()
    unless: Traits = frozenset()
    min_price: Decimal | None = None
    max_price: Decimal | None = None
    on_sale: bool = False
    # The id of the remembered fact that it comes from, and when that was said.
    fact: int | None = None
    said_at: float = 0


@dataclass(frozen=True, eq=False)
class Avoidance:
    """An allergy, diet or ban. Nothing that it is found in is ever offered."""

    label: str
    risks: Traits = frozenset()
    # The maker's word that a product is vegan or halal.
    unless: Traits = frozenset()
    # What the glossary lacks, folded. It is looked for in the listing's text.
    words: tuple[str, ...] = ()
    fact: int | None = None
    # The listings that those words could not be found in, being in the other language.
    unchecked: Traits = frozenset()
    is_allergy: bool = False

    def never_offered(self) -> Traits:
        return {*self.risks, *self.unchecked} if self.is_allergy else self.risks

    def is_in(self, variant: Variant) -> bool:
        traits = [*variant.product.traits, *variant.traits]
        if not self.risks.isdisjoint(traits) and self.unless.isdisjoint(traits):
            return True
        text = folded_text(variant) if self.words else ""
        return any(_affirmed(word).search(text) for word in self.words)


def _affirmed(word: str) -> re.Pattern[str]:
    """Thai has no spaces, so a word counts even inside another."""
    if not word.isascii():
        return re.compile(f"(?<!ไม่มี)(?<!ปราศจาก){re.escape(word)}")
    singular = re.sub(r"(?<=...)(ies|es|s|y)$", "", word)
    return re.compile(rf"(?<![a-z])(?<!\bno )(?<!without ){re.escape(singular)}(?![a-z]*[- ]free)")


@dataclass
class Query:
    # What the product is called, and what else is asked of it.
    name: str = ""
    keywords: list[Keyword] = field(default_factory=list)
    # The name is a whole message, in which most words name nothing.
    is_sentence: bool = False
    avoidances: list[Avoidance] = field(default_factory=list)
    # Applied in this order.
    filters: list[Filter] = field(default_factory=list)
    # These choose among one product's variants, where today's words do not.
    usual_options: list[Keyword] = field(default_factory=list)
    unwanted_options: list[Keyword] = field(default_factory=list)
    among: Sequence[int] | None = None
    skip: Sequence[int] = ()
    cheapest_first: bool = False
