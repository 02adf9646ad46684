"""Forgetting takes a statement out of everything that holds it or was derived from it."""

from memory.forgetting.facts import drop_unused_nodes, forget_facts, take_back
from memory.forgetting.turns import forget_everything, forget_turns, unsay

__all__ = ["drop_unused_nodes", "forget_everything", "forget_facts", "forget_turns", "take_back", "unsay"]
