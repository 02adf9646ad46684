"""Which statement replaces which. A fact is over once any fact that replaces it has been said later."""

from language.lexicon import glossary
from memory.models import Fact

Stance = Fact.Stance
POSITIVE = (Stance.IS, Stance.LIKES, Stance.ONLY)
# Slots in which several values can be true at once.
OPEN_SLOTS = {"taste", "avoid", "diet", "condition", "owns", "bought", "note", "has", "trait"}


def replaces(new: Fact, old: Fact) -> bool:
    if new.subject_id != old.subject_id or new.pk == old.pk:
        return False
    if new.expires_at and not old.expires_at:
        return False  # "Only white this week" sets the lasting taste aside while it runs, and no longer.
    if new.stance == Stance.RETRACTS:
        return (
            (new.slot, new.value) == (old.slot, old.value) and new.scope in ("", old.scope) and old.stance != new.stance
        )
    if old.stance in Fact.BANS:
        # A ban gives way only to its own denial, or to one as strict. Liking the taste does not cure an allergy.
        return new.value == old.value and new.stance in Fact.BANS and old.stance != Stance.ALLERGIC
    if new.value == old.value and (new.slot == "avoid") != (old.slot == "avoid"):
        return True
    if not _covers(new.scope, old.scope):
        return False
    if new.value == old.value:
        return new.slot == old.slot
    if new.slot != old.slot or new.slot in OPEN_SLOTS:
        return False
    return _excludes(new, old)


def _excludes(new: Fact, old: Fact) -> bool:
    """Whether two different values of one slot cannot both hold."""
    if new.stance not in POSITIVE or old.stance not in POSITIVE:
        return False
    if new.slot == "substance":
        return new.stance == old.stance == Stance.ONLY
    # One can like two colours, but has one size and one usual roast.
    return not (new.stance == Stance.LIKES and new.slot in {"colour", "pattern", "genre"})


def _covers(new: str, old: str) -> bool:
    """A size for tops says nothing about shoes. One given for no kind of product is the everyday size."""
    general = ("", "top", "clothing")
    return not new or (new in general and old in general) or new == old or new in glossary().ancestors(old)
