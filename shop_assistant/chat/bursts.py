"""Several quick messages get one reply."""

from collections.abc import Sequence
from dataclasses import replace

from shop_assistant.chat.dialogue.response import Response

PLEASANTRIES = ("greeting", "small-talk", "chat", "remember")


def merge(responses: Sequence[Response]) -> Response:
    """The answers worth giving, in order, with everything that was remembered on the way."""
    if len(responses) == 1:
        return responses[0]
    kept = _worth_saying(responses)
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
    """A later search refines an earlier one, and pleasantries matter only when there is nothing else."""
    last_search = next((response for response in reversed(responses) if response.offers), None)
    kept = [
        response
        for response in responses
        if (response is last_search if response.offers else response.intent not in PLEASANTRIES)
    ]
    return [response for response in kept if not response.unanswered or response is kept[-1]] or [responses[-1]]
