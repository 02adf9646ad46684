"""Step 2 of a turn: from a stored message to its `Meaning`."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from django.utils import translation

from catalog.models import Product
from language import reader
from language.reader import Act, Kind, Meaning
from memory.context import recent_turns
from memory.facts.current import current_facts
from memory.facts.wording import describe
from memory.models import Conversation, Turn
from providers import reading
from providers.budget import BudgetSpent
from providers.calls import Attempt
from providers.exchange import Json, ProviderFailed
from providers.models import Purpose
from shop_assistant.chat.draft import Draft
from shop_assistant.chat.handoff.states import is_held
from shop_assistant.chat.state import State

PLEASANTRIES = {Kind.HELLO, Kind.THANKS, Kind.BYE}
# A message this short, read this surely as a greeting, a yes or a no, is not worth a call.
PLAIN_CHARACTERS, PLAIN_CONFIDENCE = 16, 0.9
RECENT_TURNS, MOST_FACTS = 4, 12

# Enough threads that a short message never waits for one behind long messages.
_readers = ThreadPoolExecutor(32, thread_name_prefix="reader")


def start_reading(text: str, conversation: Conversation) -> Future[Meaning]:
    """The network runs without Python's lock, so the message can be stored meanwhile."""
    return _readers.submit(_read, text, State.load(conversation.state))


def meaning_of(turn: Turn, by_model: Meaning | None = None, started: Future[Meaning] | None = None) -> Meaning:
    own = started.result() if started else _read(turn.text, State.load(turn.conversation.state))
    return reading.with_avoidances(by_model, own) if by_model and own.reader != "button" else own


def _read(text: str, state: State) -> Meaning:
    tapped = state.taps.get(text)
    return replace(tapped, reader="button") if tapped else reader.read(text, state.context)


def read_by_model(draft: Draft, turns: Sequence[Turn]) -> dict[Turn, Meaning]:
    """What a model made of these messages in one call, if one may read and does in time. Call it outside a lock."""
    if not (providers := reading.readers_for(draft.turn.shopper_id, Purpose.READ)):
        return {}
    state = State.load(draft.turn.conversation.state)
    turns = [turn for turn in turns[-reading.BATCH :] if not _is_plain(turn, state)]
    if not turns or is_held(draft.turn.conversation) or not draft.may_use_model:
        return {}
    messages = [reading.Unread(turn.text, state.context) for turn in turns]
    request = reading.request_for(messages, Purpose.READ, _before(turns[0], state))
    for provider in providers:
        attempt = Attempt(provider, request)
        try:
            meanings = reading.ask(attempt, messages, products_shown=len(state.shown))
        except (BudgetSpent, ProviderFailed):
            if request.is_overdue:
                break
        else:
            return {turn: meaning for turn, meaning in zip(turns, meanings, strict=True) if meaning}
        finally:
            draft.count(attempt.call)
    return {}


def _is_plain(turn: Turn, state: State) -> bool:
    if turn.text in state.taps or len(turn.text) > PLAIN_CHARACTERS:
        return turn.text in state.taps
    meaning = reader.read(turn.text, state.context)
    is_bare = meaning.acts.keys() <= {Act.YES, Act.NO} or (len(meaning.acts) == 1 and meaning.kinds & PLEASANTRIES)
    return bool(is_bare) and min(meaning.acts.values()) >= PLAIN_CONFIDENCE


def _before(turn: Turn, state: State) -> Json:
    titles = dict(Product.objects.filter(pk__in=state.shown).values_list("pk", "title"))
    with translation.override("en"):
        facts = [describe(fact) for fact in current_facts(turn.shopper, turn.conversation, turn.at)[-MOST_FACTS:]]
    before = {
        "today": f"{turn.at:%Y-%m-%d}",
        "facts": facts,
        "turns": [{each.role: each.text} for each in recent_turns(turn.conversation, before=turn)[-RECENT_TURNS:]],
        "shown": {number: titles.get(pk, "") for number, pk in enumerate(state.shown, 1)},
    }
    return {name: part for name, part in before.items() if part}
