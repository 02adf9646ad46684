"""Several quick messages get one reply."""

from collections.abc import Sequence
from dataclasses import replace

from memory.models import Conversation
from shop_assistant.chat.dialogue.response import Response
from shop_assistant.chat.state import State

PLEASANTRIES = ("greeting", "small-talk", "chat", "remember")
# Each has up to five cards, and a carousel in LINE holds twelve.
MOST_SEARCHES = 2


def merge(responses: Sequence[Response], conversation: Conversation) -> Response:
    """The answers worth giving, in order, with everything that was remembered on the way."""
    if len(responses) == 1:
        return responses[0]
    kept = _worth_saying(responses)
    if len(searches := [response for response in kept if response.offers]) > 1:
        _note_cards(searches, conversation)
    return replace(
        kept[-1],
        text="\n\n".join(dict.fromkeys(response.text for response in kept if response.text)),
        notices=list(dict.fromkeys(notice for response in responses for notice in response.notices)),
        # A model is shown one question, so it would drop the other answers.
        final=len(kept) > 1 or kept[-1].final or kept[-1] is not responses[-1],
        offers=[offer for response in kept for offer in response.offers],
        passages=list({passage.article_id: passage for response in kept for passage in response.passages}.values()),
        facts=responses[-1].facts,
        remembered=[fact for response in responses for fact in response.remembered],
        choices=list(dict.fromkeys(choice for response in (*kept, responses[-1]) for choice in response.choices)),
        shows_cart=any(response.shows_cart for response in kept),
        asks_order_details=any(response.asks_order_details for response in kept),
        calls_staff=next((response.calls_staff for response in responses if response.calls_staff), ""),
    )


def _worth_saying(responses: Sequence[Response]) -> list[Response]:
    """Pleasantries matter only when there is nothing else."""
    searches = [place for place, each in enumerate(responses) if each.offers and _stands(each, responses[place + 1 :])]
    kept = [
        response
        for place, response in enumerate(responses)
        if (place in searches[-MOST_SEARCHES:] if response.offers else response.intent not in PLEASANTRIES)
    ]
    return [response for response in kept if not response.unanswered or response is kept[-1]] or [responses[-1]]


def _stands(search: Response, later: Sequence[Response]) -> bool:
    """Whether every later search is for something else. A fact told since, such as an allergy, outdates it too."""
    products, searches = {offer.product for offer in search.offers}, [each for each in later if each.offers]
    return not (searches and any(each.remembered for each in later)) and all(
        any(item.name for item in each.meaning.items) and products.isdisjoint(offer.product for offer in each.offers)
        for each in searches
    )


def _note_cards(searches: Sequence[Response], conversation: Conversation) -> None:
    """So that "the first one" counts over all the cards of the reply."""
    state, offers = State.load(conversation.state), [offer for each in searches for offer in each.offers]
    state.shown = state.focus = [offer.product.pk for offer in offers]
    state.variants_shown = [variant.pk for offer in offers for variant in offer.variants]
    conversation.save_state(state.dump())
