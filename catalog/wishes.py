"""What a shopper is after, in terms of traits (see `catalog.traits`)."""

from collections.abc import Set
from dataclasses import dataclass, field
from decimal import Decimal

Traits = Set[str]


@dataclass(frozen=True, eq=False)
class Need:
    """A test of one variant. It passes by default when the variant is not one that the need is about."""

    label: str = ""
    any_of: Traits = frozenset()
    none_of: Traits = frozenset()
    # It is about variants that have a trait from each of these sets, and none of `unless`.
    about: tuple[Traits, ...] = ()
    unless: Traits = frozenset()
    lowest: Decimal | None = None
    highest: Decimal | None = None
    # The id of the remembered fact that it comes from.
    fact: int | None = None

    def applies(self, traits: Traits) -> bool:
        return all(not each.isdisjoint(traits) for each in self.about) and self.unless.isdisjoint(traits)

    def is_met(self, traits: Traits, price: Decimal) -> bool:
        return (
            (not self.any_of or not self.any_of.isdisjoint(traits))
            and self.none_of.isdisjoint(traits)
            and (self.lowest is None or price >= self.lowest)
            and (self.highest is None or price <= self.highest)
        )

    def allows(self, traits: Traits, price: Decimal) -> bool:
        return not self.applies(traits) or self.is_met(traits, price)


@dataclass(frozen=True, eq=False)
class Term:
    """Something that was asked for. A product may be named for it, mention it, or be what usually serves it."""

    label: str
    named: Traits
    mentioned: Traits = frozenset()
    hinted: Traits = frozenset()
    # Whether to say so when no product has it.
    matters: bool = False
    # Whether it is a bare word, which may be no more than chatter.
    is_word: bool = False


@dataclass
class Wish:
    query: str
    # Any of these kinds; and failing those, any product that has one of each set of `else_kinds`.
    kinds: Traits = frozenset()
    else_kinds: list[tuple[Traits, ...]] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)
    # Never relaxed: allergies, diets, and which animal it is for.
    musts: list[Need] = field(default_factory=list)
    # Things to avoid that the glossary lacks, which are looked for in the products' text.
    shunned_words: list[str] = field(default_factory=list)
    # Relaxed only by saying so, last first: size, colour and price.
    needs: list[Need] = field(default_factory=list)
    # Each narrows the choice for as long as something is left.
    tastes: list[Need] = field(default_factory=list)
    # These only put a product first.
    likes: list[Need] = field(default_factory=list)
    among: list[int] | None = None
    without: list[int] = field(default_factory=list)
    cheapest_first: bool = False
