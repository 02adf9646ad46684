"""Step 2 of a turn: from a stored message to its `Meaning`."""

from dataclasses import replace

from language import reader
from language.reader.meaning import Meaning
from memory.models import Turn
from shop_assistant.chat.dialogue.state import State


def meaning_of(turn: Turn) -> Meaning:
    state = State.load(turn.conversation.state)
    if tapped := state.taps.get(turn.text):
        return replace(tapped, reader="button")
    return reader.read(turn.text, state.context)
