"""The long-term summary of a shopper. It is derived from facts and turns, and never overrides a fact."""

from memory.profiles.current import current_profile
from memory.profiles.schedule import due_shopper_ids
from memory.profiles.summarising import rebuild_profile, summarise, summarise_if_due

__all__ = ["current_profile", "due_shopper_ids", "rebuild_profile", "summarise", "summarise_if_due"]
