"""Steps 3 and 4 of a turn: store the facts in a `Meaning`, and run one handler for each of its acts."""

from collections.abc import Callable

from django.utils import translation

from language.reader.meaning import Act, Context, Kind, Meaning
from language.text import detect_language, language_in_chat
from memory.models import Fact, Turn
from shop_assistant.chat.dialogue import articles, calling_staff, doubts, small_talk
from shop_assistant.chat.dialogue.products import questions, searching
from shop_assistant.chat.dialogue.remembering import consent, forgetting, learning
from shop_assistant.chat.dialogue.remembering.recalling import look_back
from shop_assistant.chat.dialogue.response import Response
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.selling import adding, checkout, editing, orders, short_answers, summary
from shop_assistant.chat.state import State

Handler = Callable[[Scene], object]

# Run in this order, each adding to the reply.
HANDLERS: dict[Act, Handler] = {
    Act.COMPLAIN: calling_staff.report_trouble,
    Act.PAID: orders.report_payment,
    Act.ORDER: orders.answer_about_order,
    Act.STAFF: calling_staff.ask_for_a_person,
    Act.RECALL: look_back,
    Act.CART: editing.edit_cart,
    Act.ADD: adding.add,
    Act.CHECKOUT: checkout.check_out,
    Act.HAGGLE: articles.answer_haggling,
    Act.POLICY: questions.answer_about_shop,
    Act.DETAIL: questions.answer_about_product,
    Act.REFINE: searching.refine,
    Act.SEARCH: searching.search,
    Act.TELL: searching.search_again,
    Act.CHAT: small_talk.chat,
}
# Someone who needs staff is not sold to in the same reply.
SELLING = {Act.ADD, Act.CHECKOUT, Act.HAGGLE, Act.DETAIL, Act.REFINE, Act.SEARCH, Act.TELL}
# What a yes or a no does, by the question that `Scene.ask` left open.
ANSWERS: dict[str, Callable[[Scene, bool], object]] = {
    "call staff": calling_staff.answer_offer_of_staff,
    "add this": adding.answer_add_this,
    "add the one shown": adding.answer_add_shown,
    "empty cart": editing.clear_cart,
    "check out": checkout.answer_check_out,
    "tax invoice": checkout.answer_tax_invoice,
    "bill": checkout.answer_bill,
    "new address": orders.answer_change,
    "reopen order": orders.answer_reopen,
    "cancel order": orders.answer_cancel,
    consent.MEMORY: consent.answer_about_memory,
    consent.SENSITIVE: consent.answer_about_sensitive,
    learning.DOUBT: learning.answer_doubt,
    forgetting.SOME: forgetting.answer_about_some,
    forgetting.EVERYTHING: forgetting.answer_about_everything,
    forgetting.STOP: forgetting.answer_about_stopping,
}


def respond(turn: Turn, meaning: Meaning, facts: list[Fact], *, page_product: str = "", address: str = "") -> Response:
    conversation = turn.conversation
    state = State.load(conversation.state)
    response = Response(_language(turn, meaning, state, facts), meaning=meaning, facts=facts)
    scene = Scene(turn, meaning, state, response, page_product, address, state.context, state.question)
    is_first, failures = not state.language, state.failures
    state.context, state.question, state.language = Context.NONE, "", response.language
    with translation.override(response.language):
        if Act.FORGET in meaning.acts:
            forgetting.forget(scene)
        consent.take_consent(scene)
        learning.learn(scene)
        _act(scene)
        summary.sum_up(scene)
        learning.acknowledge(scene)
        learning.ask_if_doubtful(scene)
        consent.ask_about_sensitive(scene)
        small_talk.greet(scene, is_first=is_first)
        small_talk.avoid_repeating(scene)
    if scene.state.failures == failures:
        scene.state.failures = 0
    _save_state(scene)
    return response


def _act(scene: Scene) -> None:
    scene.meaning = scene.response.meaning = short_answers.as_answer(scene)
    acts = scene.meaning.acts
    if not scene.response.intent and doubts.settle(scene):
        return
    if scene.meaning.guesses:
        small_talk.ask_what_was_meant(scene)
    elif acts.keys() & {Act.YES, Act.NO}:
        # After an aside, a yes shows the bill again. It does not place the order.
        has_cart = scene.context is Context.CART and scene.turn.shopper.cart_lines.exists()
        is_ordering = has_cart or scene.context in (Context.ADDRESS, Context.BILL)
        unasked = checkout.answer_check_out if is_ordering else small_talk.answer_unasked
        ANSWERS.get(scene.question, unasked)(scene, Act.NO not in acts)
    else:
        for act, handler in HANDLERS.items():
            if act in scene.meaning.acts and not (act in SELLING and scene.response.calls_staff):
                handler(scene)
        articles.add_policy(scene)


def _language(turn: Turn, meaning: Meaning, state: State, facts: list[Fact]) -> str:
    asked_for = [fact.value for fact in facts if fact.slot == "language"]
    asked_for += [code for kind, code in {Kind.IN_THAI: "th", Kind.IN_ENGLISH: "en"}.items() if kind in meaning.kinds]
    if asked_for:
        return asked_for[-1]
    if state.language and not meaning.delivery.address:
        return language_in_chat(turn.text, state.language)
    return state.language or detect_language(turn.text, turn.shopper.language or "en")


def _save_state(scene: Scene) -> None:
    state, response = scene.state, scene.response
    state.context = state.context or _context_after(scene)
    state.taps = {choice.text: choice.meaning for choice in response.choices if choice.meaning}
    scene.conversation.save_state(state.dump())


def _context_after(scene: Scene) -> Context:
    """For a reply whose handler set none. An aside or a policy answer leaves the products or the bill on show."""
    response = scene.response
    if response.offers:
        return Context.PRODUCTS
    if response.shows_cart:
        return Context.CART
    if scene.state.question:
        return Context.CONFIRM
    if response.remembered:
        return Context.REMEMBERED
    if scene.context in (Context.NONE, Context.CONFIRM, Context.REMEMBERED):
        return Context.ANSWER if response.passages else Context.NONE
    return scene.context
