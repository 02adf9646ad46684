"""A model's choice of cards and articles, which it gives as a line of JSON ahead of its reply."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from catalog.offers import Offer
from language.reader import Act, Context
from memory.knowledge.search import Passage
from shop_assistant.chat.answers import MAX_CARDS
from shop_assistant.chat.dialogue import calling_staff
from shop_assistant.chat.dialogue.products import presenting
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.draft import Draft
from shop_assistant.chat.state import State
from shop_assistant.chat.writing.guard import Ungrounded
from shop_assistant.chat.writing.shop_data import Briefing

_FIRST_LINE = re.compile(r"(?:```\w*\s*)?(\{[^{}]*\})[\s`]*(?=[^\s`])")


class _Numbers(BaseModel):
    cards: list[int]
    articles: list[int] = []
    unknown: bool = False


@dataclass(frozen=True)
class Choice:
    offers: list[Offer]
    passages: list[Passage]
    # The shop's data has no answer.
    is_unknown: bool


def split(text: str, briefing: Briefing) -> tuple[Choice | None, str]:
    """The choice, once it is whole, and the reply after it. Choosing what it was not shown is `Ungrounded`."""
    if not (line := _FIRST_LINE.match(text)):
        return None, text
    try:
        numbers = _Numbers.model_validate_json(line[1])
        offers = [briefing.offers[number] for number in dict.fromkeys(numbers.cards)]
        passages = [briefing.passages[number] for number in dict.fromkeys(numbers.articles)]
    except (ValidationError, KeyError):
        raise Ungrounded("choice") from None
    return Choice(offers[:MAX_CARDS], passages, numbers.unknown), text[line.end() :]


def without_choice(text: str) -> str:
    return text[line.end() :] if (line := _FIRST_LINE.match(text)) else text


def apply(choice: Choice, draft: Draft) -> None:
    """Changes the response, and what "the second one" or a yes will mean next. Call it under the lock."""
    turn, response, conversation = draft.turn, draft.response, draft.turn.conversation
    scene = Scene(turn, response.meaning, State.load(draft.state), response, draft.page_product)
    _show(scene, choice.offers)
    response.passages = choice.passages
    if any(not offer.nearest for offer in choice.offers if offer not in response.candidates):
        response.unmet_wishes = []
    if response.unanswered and not choice.is_unknown:
        scene.state.question, scene.state.failures, response.choices = "", 0, []
    elif choice.is_unknown and not response.unanswered:
        response.choices = []
        calling_staff.offer_staff(scene)
    response.unanswered = choice.is_unknown
    scene.state.taps = {each.text: each.meaning for each in response.choices if each.meaning}
    scene.state.context = _context(scene)
    # A later message may have been acted on while the model wrote, and what that changed stands.
    before, chosen, now = draft.state, scene.state.dump(), conversation.state
    merged = {name: (chosen if now.get(name) == before.get(name) else now).get(name) for name in chosen | now}
    conversation.save_state({name: value for name, value in merged.items() if value is not None})


def _show(scene: Scene, offers: list[Offer]) -> None:
    response, state = scene.response, scene.state
    if offers == response.offers:
        return
    is_new_list = Act.DETAIL not in scene.meaning.acts or not {offer.product.pk for offer in offers} <= {*state.shown}
    if is_new_list:
        state.seen = [pk for pk in state.seen if pk not in {offer.product.pk for offer in response.offers}]
    if not offers:
        response.offers, response.choices = [], response.choices if response.unanswered else []
        if is_new_list:
            state.shown, state.focus = [], []
        return
    for offer in offers:
        offer.reasons = offer.reasons or [_("Matches your request")]
    notices = list(response.notices)
    presenting.show(scene, offers, keep_list=not is_new_list)
    # One caution about allergies is enough.
    response.notices = notices if response.candidates else list(dict.fromkeys(response.notices))


def _context(scene: Scene) -> Context:
    context = scene.state.context
    if scene.response.offers:
        return context if context in (Context.NARROW, Context.VARIANT) else Context.PRODUCTS
    if scene.state.question:
        return Context.CONFIRM
    return Context.ANSWER if context == Context.CONFIRM else context
