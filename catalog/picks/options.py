"""What an option's values show when read together: that they are a scale, or translate another option's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from catalog.picks.keys import words_of
from language.lexicon import glossary
from language.lexicon.concepts import is_scale
from language.words import is_thai


@dataclass(frozen=True)
class Option:
    """An option as one category has it, its values in the shop's order."""

    category: str
    name: str
    values: tuple[str, ...]


def on_one_scale(values: Sequence[str]) -> list[str]:
    """Single, Queen and King are bed sizes, and Soft and Firm a firmness, whatever the option is called."""
    book, words = glossary(), [{token.concept or token.word for token in words_of(value)} for value in values]
    for facet in filter(is_scale, book.members):
        named = {
            concept: {concept, *(text.split()[0] for text in book.spellings["en"][concept])}
            for concept in book.members[facet]
        }
        found = [[concept for concept, names in named.items() if names & each] for each in words]
        if len(values) > 1 and all(found) and len({concepts[0] for concepts in found}) == len(values):
            return [concepts[0] for concepts in found]
    return []


def translations(options: Sequence[Option]) -> list[tuple[Option, Option]]:
    """Like products that list as many values, one in each script, list the same ones in the same order."""
    shelves: dict[tuple[str, int], list[Option]] = defaultdict(list)
    for option in options:
        shelves[option.category, len(option.values)].append(option)
    pairs = [pair for shelf in shelves.values() for pair in combinations(shelf, 2) if _could_translate(*pair)]
    partners = Counter(option for pair in pairs for option in pair)
    return [(one, other) for one, other in pairs if partners[one] == partners[other] == 1]


def _could_translate(one: Option, other: Option) -> bool:
    if is_thai(one.name) == is_thai(other.name) or len(one.values) < 2:
        return False
    pairs = zip(one.values, other.values, strict=True)
    return all(_sure_parts(mine) == _sure_parts(theirs) for mine, theirs in pairs)


def _sure_parts(value: str) -> set[object]:
    """What reads the same in any language, so that a translation must have it too."""
    parts = (
        token.concept if token.facet == "colour" else token.number or token.size
        for token in words_of(value)
        if not token.has("single", "digit")
    )
    return set(filter(None, parts))
