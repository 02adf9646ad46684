"""What a size is for, when the shopper does not say."""

from collections.abc import Iterable, Sequence

from language.lexicon import glossary
from language.lexicon.sizes import system_of
from memory.facts.values import sized_as
from memory.models import Fact

# The numbers that each is sold in, and those that mean it when nothing else does.
POSSIBLE = {"shoes": (1, 50), "bottom": (4, 46), "top": (4, 54), "dress": (0, 46), "ring": (3, 70)}
USUAL = {"shoes": (35, 48), "bottom": (24, 34)}
# A number this near to a known size is a new value of it.
NEAR = 3
WORN = {"clothing", "shoes", "ring", "bra", "nappy", "glove", "helmet", "hat", "belt", "knee-support"}


def size_scope(size: str, kinds: Iterable[str], known: Sequence[Fact], *, is_childs: bool) -> str:
    """`kinds` are the products in view, the likeliest first, and `known` is that person's facts."""
    if fitting := next((scope for scope in map(sized_as, kinds) if _comes_in(scope, size)), ""):
        return fitting
    same_system = [fact for fact in known if fact.slot == f"size-{system_of(size)}"]
    if system_of(size) != "number":
        scopes = {fact.scope for fact in same_system}
        return scopes.pop() if len(scopes) == 1 and scopes <= {"nappy", "bra", "top"} else ""
    number = float(size)
    nearest = min(same_system, key=lambda fact: abs(float(fact.value) - number), default=None)
    if nearest and abs(float(nearest.value) - number) <= (2 * NEAR if nearest.scope == "ring" else NEAR):
        return nearest.scope
    usual = next((scope for scope, (low, high) in USUAL.items() if low <= number <= high), "")
    # A child's 28 is more often a shoe than a waist, so it is left open.
    return "" if is_childs and usual == "bottom" else usual


def _comes_in(scope: str, size: str) -> bool:
    if not scope or WORN.isdisjoint(glossary().lineage(scope)):
        return False
    if system_of(size) != "number":
        return scope not in ("shoes", "ring") or system_of(size) == "cm"
    low, high = POSSIBLE.get(scope, (0, 200))
    is_shoe_size = USUAL["shoes"][0] + NEAR <= float(size) <= USUAL["shoes"][1]
    return low <= float(size) <= high and not (is_shoe_size and scope in ("top", "dress", "clothing"))
