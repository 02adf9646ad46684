"""Greetings, thanks, and asking for a person."""

from django.utils.translation import gettext as _

from language.lexicon.clauses import Clause
from language.text import space_scripts
from shop_assistant.chat.dialogue.scene import Scene

PLEASANTRIES = ("greeting", "thanks", "farewell", "agrees", "declines", "filler", "you", "staff", "recalls")


def calls_staff(scene: Scene) -> bool:
    said = scene.said
    # "แอดมินอยู่ไหม ขอคุยด้วย" names staff in one clause and asks in the next.
    spread_out = said.has("staff") and any(
        c.has("reaches") and c.has("request", "takes", "too") and not c.has("staff", "not") and len(c.words) <= 4
        for c in said.clauses
    )
    if (
        spread_out
        or any(_asks_for_person(clause, len(said.clauses)) for clause in said.clauses)
        or (scene.intent_by_example == "person" and not said.of_facet("kind") and not said.has("past", "thanks", "be"))
    ):
        scene.response.calls_staff = "asked"
        return scene.reply("handoff", final=True)
    if any(clause.has("complaint") and not clause.has("supposing") for clause in said.clauses):
        scene.response.calls_staff = "complaint"
        return scene.reply("handoff", _("I'm sorry about that."), final=True)
    return False


def _asks_for_person(clause: Clause, clauses: int) -> bool:
    """Merely speaking of staff does not call them."""
    tokens = clause.words
    if clause.has("bot") and clause.has("not", "dislikes", "avoids") and not clause.is_question:
        return True
    place = next((n for n, token in enumerate(tokens) if token.has("staff")), None)
    if place is None or (clause.has("past", "supposing") and not clause.has("request", "explains")):
        return False
    staff, lead = tokens[place], tokens[:place]
    if any(token.has("not") for token in lead[-4:]) or (clause.of_facet("kind") and not clause.has("reaches")):
        return False
    asks_about_hours = clause.has("hours") or tokens[0].has("wh")
    if staff.has("someone"):
        near = tokens[max(place - 2, 0) : place + 8]
        return not asks_about_hours and any(token.has("reaches") for token in (near if not staff.is_thai else near[:4]))
    if clause.has("reaches"):
        return not asks_about_hours and (
            clause.is_request or clause.is_question or not lead or not any(t.is_plain for t in lead)
        )
    wanted = any(token.has("request", "takes") and not token.has("wants-goods") for token in lead[-3:])
    is_all_she_says = all(token.has("staff", "request", "filler", "size-lead", "now") for token in tokens)
    return wanted or (is_all_she_says and clauses == 1 and not staff.has("vocative"))


def small_talk(scene: Scene) -> bool:
    said = scene.said
    words = [token for clause in said.clauses for token in clause.words]
    if (
        said.has("bot", "staff")
        and said.has("asks", "question")
        and said.has("you", "be", "asks")
        and len(words) <= 6
        and not said.of_facet("topic", "kind")
    ):
        return scene.reply(
            "small-talk", _("I'm the shop's automatic assistant. If you'd like a person, just say so."), final=True
        )
    if not all(token.has(*PLEASANTRIES) for token in words) and not (
        said.has("greeting", "thanks", "farewell") and len(words) <= 3 and not any(t.concept or t.size for t in words)
    ):
        return False
    if said.has("farewell"):
        return scene.reply("small-talk", _("Goodbye, and come back any time."), final=True)
    if said.has("thanks"):
        return scene.reply("small-talk", _("You're welcome!"), final=True)
    return scene.reply("greeting" if said.has("greeting") else "small-talk", _("How can I help you today?"), final=True)


def greet(scene: Scene, *, is_first: bool) -> None:
    """By name, on the first message of a visit and whenever she says hello."""
    name = next((fact for fact in scene.facts if fact.slot == "name" and fact.subject is None), None)
    response = scene.response
    if name and (is_first or scene.said.has("greeting") or name in response.remembered):
        hello = _("Nice to meet you, %(name)s!") if name in response.remembered else _("Welcome back, %(name)s!")
        response.text = f"{space_scripts(hello % {'name': name.label})} {response.text}".strip()
        response.used_facts += [name] if name not in response.remembered else []
    elif response.intent == "greeting":
        response.text = _("Hello!") + f" {response.text}"
