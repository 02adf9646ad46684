"""When a person is needed: she asks for one, she complains, or the assistant keeps failing her."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from language.lexicon import Token
from language.lexicon.clauses import Clause
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene

MOST_FAILURES = 3


def call_staff(scene: Scene) -> bool:
    if _wants_a_person(scene):
        scene.response.calls_staff = "asked"
        return scene.reply("handoff", final=True)
    if any(clause.has("complaint") and not clause.has("supposing") for clause in scene.said.clauses):
        scene.response.calls_staff = "complaint"
        return scene.reply("handoff", _("I'm sorry about that."), final=True)
    return False


def admit_failure(scene: Scene) -> bool:
    response = scene.response
    response.unanswered = True
    scene.state.failures += 1
    if scene.state.failures >= MOST_FAILURES:
        response.calls_staff, scene.state.failures = "failure", 0
        return scene.reply("unknown", _("Sorry, I don't have an answer to that either."))
    response.choices = [Choice(_("Ask our staff"), _("I would like to talk to a person"))]
    return scene.reply("unknown", _("Sorry, I don't have an answer to that. Would you like to ask our staff?"))


def _wants_a_person(scene: Scene) -> bool:
    said = scene.said
    if said.has("staff") and any(map(_asks_to_talk, said.clauses)):
        return True
    if any(_rejects_the_bot(c) or _asks_for_staff(c, is_alone=len(said.clauses) == 1) for c in said.clauses):
        return True
    return scene.intent_by_example == "person" and not said.of_facet("kind") and not said.has("past", "thanks", "be")


def _asks_to_talk(clause: Clause) -> bool:
    """The end of "แอดมินอยู่ไหม ขอคุยด้วย", which names staff in one clause and asks in the next."""
    asks = clause.has("reaches") and clause.has("request", "takes", "too")
    return asks and not clause.has("staff", "not") and len(clause.words) <= 4


def _rejects_the_bot(clause: Clause) -> bool:
    return clause.has("bot") and clause.has("not", "dislikes", "avoids") and not clause.is_question


def _asks_for_staff(clause: Clause, *, is_alone: bool) -> bool:
    words = clause.words
    place = next((n for n, token in enumerate(words) if token.has("staff")), None)
    if place is None or _only_speaks_of_staff(clause, words[:place]):
        return False
    staff, lead = words[place], words[:place]
    asks_about_hours = clause.has("hours") or words[0].has("wh")
    if staff.has("someone"):
        near = words[max(place - 2, 0) : place + 8]
        return not asks_about_hours and any(token.has("reaches") for token in (near[:4] if staff.is_thai else near))
    if clause.has("reaches"):
        is_direct = clause.is_request or clause.is_question or not any(token.is_plain for token in lead)
        return is_direct and not asks_about_hours
    if any(token.has("request", "takes") and not token.has("wants-goods") for token in lead[-3:]):
        return True
    is_bare = all(token.has("staff", "request", "filler", "size-lead", "now") for token in words)
    return is_bare and is_alone and not staff.has("vocative")


def _only_speaks_of_staff(clause: Clause, lead: Sequence[Token]) -> bool:
    """As in "your staff were lovely" and "I don't need a person"."""
    if clause.has("past", "supposing") and not clause.has("request", "explains"):
        return True
    is_about_goods = bool(clause.of_facet("kind")) and not clause.has("reaches")
    return is_about_goods or any(token.has("not") for token in lead[-4:])
