"""Telling "forget my size" from "I forget my size", and from a request for baby wipes."""

from collections.abc import Sequence

from language.lexicon import Token
from language.lexicon.clauses import Clause
from memory.facts.rules.utterance import Utterance
from shop_assistant.chat.dialogue.scene import Scene


def asks_to_forget(scene: Scene) -> bool:
    said = scene.said
    if scene.intent_by_example == "forget" and said.has("memory", "forget") and not said.has("cart", "forgot"):
        return True
    return any(_orders_it(said, clause) for clause in said.clauses if not clause.has("cart"))


def _orders_it(said: Utterance, clause: Clause) -> bool:
    place = next((n for n, token in enumerate(clause.tokens) if token.has("forget")), None)
    if place is None:
        return _removes_from_memory(said, clause)
    verb, lead = clause.tokens[place], clause.tokens[:place]
    is_about_memory = said.has("memory", "about", "everything", "facet", "points") or bool(said.cast.mentioned)
    if (verb.has("removes") or verb.concept) and not is_about_memory:
        return False
    if verb.concept:  # A wipe or a scrub is a product, unless it opens an order.
        opens = all(token.has("request", "break", "permission") for token in lead)
        return opens and clause.has("memory", "everything", "points", "about")
    if _confesses(verb, lead):
        return False
    if verb.has("slipped-mind"):
        return is_about_memory and not any(each.is_question and not each.has("permission") for each in said.clauses)
    return not _only_wonders(clause)


def _removes_from_memory(said: Utterance, clause: Clause) -> bool:
    """As in "take that out of your memory" and "what I told you about my mother, drop it"."""
    removes = clause.has("removes") or (clause.has("out") and clause.has("uses", "takes"))
    if not removes or clause.of_facet("topic"):
        return False
    previous = said.previous(clause)
    names_nothing = not any(token.concept or token.is_plain or token.has("ordinal") for token in clause.tokens)
    return clause.has("memory") or (names_nothing and previous is not None and previous.has("memory"))


def _confesses(verb: Token, lead: Sequence[Token]) -> bool:
    """As in "I forget" and "ผมลืม"."""
    if verb.has("memory", "removes"):
        return False
    return any(token.has("self", "habit", "not", "supposing") for token in lead[-2:])


def _only_wonders(clause: Clause) -> bool:
    """As in "did you forget my size?"."""
    return clause.is_question and clause.has("asks") and not clause.has("permission", "request")
