"""Steps 2 to 4 of a turn: understand the message, reconcile its facts, and gather what the reply rests on."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from django.utils import timezone, translation

from catalog.models import Shop
from catalog.offers import Offer
from catalog.selection import select
from language.embeddings import Vector
from language.text import detect_language
from memory.facts.reading import current_facts
from memory.facts.rules.people import SOMEONE
from memory.facts.rules.utterance import Utterance
from memory.models import Conversation, Fact, Turn
from shop_assistant.chat.dialogue.asks.understanding import understand
from shop_assistant.chat.dialogue.calling_staff import call_staff
from shop_assistant.chat.dialogue.cart.commands import handle_cart
from shop_assistant.chat.dialogue.order_status import tell_order_status
from shop_assistant.chat.dialogue.products.buying_again import buy_again
from shop_assistant.chat.dialogue.products.questions import check_listing, compare
from shop_assistant.chat.dialogue.remembering.consent import answer_consent, ask_for_consent
from shop_assistant.chat.dialogue.remembering.forgetting import forget, undo
from shop_assistant.chat.dialogue.remembering.learning import acknowledge, learn
from shop_assistant.chat.dialogue.remembering.recalling import look_back
from shop_assistant.chat.dialogue.response import Response
from shop_assistant.chat.dialogue.routing import find_product_or_article
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.small_talk import greet, make_small_talk
from shop_assistant.chat.dialogue.state import State
from shop_assistant.chat.dialogue.wishes.asked import wish_for

# Nothing is learned from a message that one of these answers.
COMMANDS = (answer_consent, undo, forget)
# The first to answer wins. The last always does.
HANDLERS = (
    call_staff,
    tell_order_status,
    make_small_talk,
    buy_again,
    handle_cart,
    look_back,
    compare,
    check_listing,
    find_product_or_article,
)


def respond(turn: Turn, *, vector: Vector | None = None, page_product: str = "", address: str = "") -> Response:
    conversation, timings = turn.conversation, dict[str, float]()
    with _timed(timings, "understand"):
        state = State.load(conversation.state)
        facts = current_facts(turn.shopper, conversation, turn.at)
        said = Utterance(turn.text, said_at=turn.at, known=facts, in_focus=state.in_focus)
    response = Response(_language(turn, state, facts), "", facts=facts, timings=timings)
    scene = Scene(turn, said, state, response, vector, page_product, address, answering=state.asked)
    state.asked = ""
    failures_before = state.failures
    with translation.override(response.language):
        _act(scene)
    if scene.state.failures == failures_before:
        scene.state.failures = 0
    _save(scene)
    return response


def find_offers(conversation: Conversation, query: str) -> list[Offer]:
    """Product search for a model's tool. Whatever it asks for, what she must avoid stays out."""
    facts = current_facts(conversation.shopper, conversation)
    said = Utterance(query, said_at=timezone.now(), known=facts)
    ask = understand(said)
    earlier = State.load(conversation.state).ask
    ask.recipient = earlier.recipient if earlier else None
    selection = select(wish_for(ask, facts, Shop.current(), said.vocabulary))
    return selection.offers if ask.kinds or selection.matched else []


def _act(scene: Scene) -> None:
    is_first = not scene.state.language
    with _timed(scene.response.timings, "reconcile"):
        answered = any(command(scene) for command in COMMANDS)
        if not answered:
            learn(scene)
    with _timed(scene.response.timings, "gather"):
        if not answered:
            any(handler(scene) for handler in HANDLERS)
    acknowledge(scene)
    ask_for_consent(scene)
    greet(scene, is_first=is_first)


def _language(turn: Turn, state: State, facts: list[Fact]) -> str:
    asked_for = next((fact.value for fact in reversed(facts) if fact.slot == "language"), "")
    return asked_for or detect_language(turn.text, state.language or turn.shopper.language or "en")


def _save(scene: Scene) -> None:
    state, conversation = scene.state, scene.conversation
    state.language = scene.response.language
    mentioned = [] if scene.response.intent == "forget" else scene.said.cast.mentioned
    state.in_focus = next((each for each in reversed(mentioned) if each is not SOMEONE), state.in_focus)
    if (dumped := state.dump()) != conversation.state:
        conversation.state = dumped
        conversation.save(update_fields=["state"])


@contextmanager
def _timed(timings: dict[str, float], step: str) -> Iterator[None]:
    start = perf_counter()
    yield
    timings[step] = (perf_counter() - start) * 1000
