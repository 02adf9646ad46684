"""What the shop's own options show about a told value: that "10-46" is one whole, and that "9-42" is its rival."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from catalog.keywords import keywords_in
from catalog.search.trait_index import Mask
from catalog.search.word_index import current_index
from catalog.variant_traits import whole_option
from language.lexicon import glossary, scan
from language.reader.meaning import Told, Topic
from memory.facts.statement import Statement
from memory.models import Fact

MANY_LIKED = ("substance", "colour", "pattern")


def as_listed(told: Told) -> Told:
    """A gauge, a grade or a grip is told like a size, but is in no system of sizes: it is the option always taken."""
    if told.topic != Topic.SIZE:
        return told
    tokens, having = scan(told.value), current_index().traits.options_having
    if len(tokens) == 1 and (tokens[0].size or tokens[0].concept or tokens[0].has("letter")):
        return told
    if len(tokens) == 1 and (number := tokens[0].number) is not None:
        with_it = having([f"word:{number}"])
        is_listed = bool(number % 1) and with_it.any() and not having(["sized:number"])[with_it].any()
    else:
        is_listed = not any(token.has("plus") for token in tokens) and having([whole_option(told.value)]).any()
    return replace(told, topic=Topic.ONLY) if is_listed else told


def rivals_of(new: Statement, known: Iterable[Fact]) -> list[Fact]:
    """The usual choices that cannot be had together with a new one, being other values of the same option."""
    if new.expires_at or not (_is_usual_choice(new) or new.stance == Fact.Stance.LIKES):
        return []
    # Where a slot holds one value, the reconciler knows what replaces what.
    holds_many = new.slot == "taste" or (new.stance == Fact.Stance.LIKES and new.slot in MANY_LIKED)
    lasting = [fact for fact in known if _is_usual_choice(fact) and not fact.expires_at]
    others = [fact for fact in lasting if holds_many or fact.slot != new.slot]
    others = [fact for fact in others if not (new.scope and fact.scope) or glossary().are_akin(new.scope, fact.scope)]
    return [fact for fact in others if _are_rivals(_variants_in(new.label), _variants_in(fact.label))]


def _is_usual_choice(told: Statement | Fact) -> bool:
    is_size = told.stance == Fact.Stance.IS and told.slot in ("size-number", "size-code")
    return is_size or told.stance == Fact.Stance.ONLY


def _variants_in(words: str) -> Mask:
    having = current_index().traits.options_having
    if (exact := having([whole_option(words)])).any():
        return exact
    masks = [having(each.named) for each in keywords_in(words) if each.facet != "filler"]
    return np.logical_and.reduce(masks) if masks else exact


def _are_rivals(some: Mask, others: Mask) -> bool:
    owners = current_index().traits.owners
    return bool(np.isin(owners[some], owners[others]).any()) and not (some & others).any()
