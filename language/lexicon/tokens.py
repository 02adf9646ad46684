from dataclasses import dataclass
from decimal import Decimal

from language.words import is_thai


@dataclass(frozen=True, slots=True)
class Token:
    start: int
    end: int
    word: str
    cues: frozenset[str] = frozenset()
    concept: str = ""
    facet: str = ""
    number: Decimal | None = None
    # A size or measure, spelled one way: "l", "43", "6y", "250g".
    size: str = ""
    # Whether white space stands before it. In Thai that marks a pause, not a word's edge.
    spaced: bool = False

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def value_of(self, family: str) -> str:
        """The part after the colon of a cue such as `unit:g`."""
        return next((cue.partition(":")[2] for cue in self.cues if cue.startswith(f"{family}:")), "")

    @property
    def is_thai(self) -> bool:
        return is_thai(self.word)

    @property
    def is_plural(self) -> bool:
        return self.word.endswith("s")

    @property
    def is_plain(self) -> bool:
        """A word that the language files say nothing about."""
        return not self.cues and not self.concept and self.number is None and not self.size


# What lies beyond either end of a text. It reads as a full stop.
NOWHERE = Token(0, 0, "", frozenset({"stop"}))
