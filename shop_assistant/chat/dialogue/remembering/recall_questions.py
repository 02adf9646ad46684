"""Telling a question about what she once said from a question about the shop."""

from itertools import pairwise, starmap

from language.lexicon import Token
from language.lexicon.clauses import Clause
from memory.facts.rules.utterance import Utterance
from shop_assistant.chat.dialogue.scene import Scene


def asks_what_is_known(scene: Scene) -> bool:
    """As in "what do you know about me?"."""
    said = scene.said
    if scene.intent_by_example != "know-me":
        return False
    return not said.of_facet("kind", "topic") and not said.has("about", "facet", "wh-place")


def questions_about_the_past(scene: Scene) -> list[Clause]:
    """The clauses that may be asking it. None, if the message is after products or tells something new."""
    clauses = scene.said.clauses
    # "Your staff told me that…" looks back on what someone else said.
    questions = [c for c in clauses if c.is_question or (c.has("looks-back") and not c.has("staff"))]
    if not any(clause.is_question or clause.has("everything") or _opens_by_recalling(clause) for clause in questions):
        return []
    if any(map(_is_shopping, [*questions, clauses[-1]])):
        return []
    ends_by_asking = clauses[-1].is_question and not clauses[-1].has("remember")
    return questions if ends_by_asking or not scene.statements else []


def asks_of_herself(said: Utterance, clause: Clause) -> bool:
    """As in "what's my cat called?" and "เตียงเรากี่ฟุตนะ". Not "which beans are right for me?"."""
    asks_a_name = clause.has("about:name") and clause.has("my")
    if not clause.is_question or not (asks_a_name or clause.has("any-at-all", "price", "wh", "hours")):
        return False
    if clause.of_facet("topic") or clause.has("permission", "will") or _seeks_advice(clause):
        return False
    is_personal = clause.has("self", "my", "recalls", "about:name") or any(t in said.cast.tokens for t in clause.tokens)
    return is_personal and _is_about_her_life(clause)


def _opens_by_recalling(clause: Clause) -> bool:
    return len(clause.words) > 1 and clause.words[0].has("looks-back") and not clause.has("remember", "be")


def _is_shopping(clause: Clause) -> bool:
    return clause.has("wants-goods") and bool(clause.of_facet("kind")) and not clause.has("recalls", "about:name")


def _seeks_advice(clause: Clause) -> bool:
    if clause.is_request or clause.has("should"):
        return True
    if clause.has("recalls"):
        return False
    return clause.has("for") or (clause.has("explains") and not clause.has("where", "hours"))


def _is_about_her_life(clause: Clause) -> bool:
    if clause.has("about", "facet", "body", "recalls") or any(starmap(_is_her_thing, pairwise(clause.tokens))):
        return True
    return not clause.has("myself", "which") and not clause.of_facet("kind")


def _is_her_thing(first: Token, second: Token) -> bool:
    """The owner comes first in "my bed", and last in "เตียงเรา"."""
    if first.facet == "kind" and first.is_thai and second.has("self", "my") and not second.spaced:
        return True
    return first.has("my") and second.facet == "kind" and not second.is_thai
