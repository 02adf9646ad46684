"""Finding facts in a message with no model. The rules see only cues and concepts, never one language's words."""

from memory.facts.rules.extraction import extract, statements_in
from memory.facts.rules.notes import as_note
from memory.facts.rules.typed import interpret, restate

__all__ = ["as_note", "extract", "interpret", "restate", "statements_in"]
