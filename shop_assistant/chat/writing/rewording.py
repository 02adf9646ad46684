"""A model that may not choose is held to the composer's reply: it may lose nothing of it, and add little."""

from language.words import fold, terms
from shop_assistant.chat.dialogue.response import Response
from shop_assistant.chat.writing import claims
from shop_assistant.chat.writing.guard import Ungrounded, numbers_in


def check(text: str, response: Response, question: str) -> None:
    draft, titles = response.text, " ".join(offer.product.title for offer in response.offers)
    said, drafted = set(terms(text)), set(terms(draft))
    # Above the cards of a search, the composer says nothing that the cards do not.
    if not response.candidates or response.unmet_wishes:
        values = [fold(fact.label or fact.value) for fact in response.used_facts]
        loses_a_fact = any(value in fold(draft) and value not in fold(text) for value in values)
        if loses_a_fact or numbers_in(draft) - numbers_in(text) or 4 * len(said & drafted) < 3 * len(drafted):
            raise Ungrounded("omission")
    if claims.says("denials", claims.plain(text)) != claims.says("denials", claims.plain(draft)):
        raise Ungrounded("contradiction")
    if not said or 2 * len(said & {*drafted, *terms(f"{titles} {question}")}) < len(said):
        raise Ungrounded("addition")
