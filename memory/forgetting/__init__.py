"""Forgetting takes a statement out of everything that holds it or was derived from it."""

from memory.forgetting.facts import discard_facts, forget_facts, take_back
from memory.forgetting.turns import forget_everything, forget_turns, unsay

__all__ = [
    "discard_facts",
    "forget_everything",
    "forget_facts",
    "forget_turns",
    "take_back",
    "unsay",
]
