"""Greetings, thanks and goodbyes."""

from django.utils.translation import gettext as _

from language.text import space_scripts
from shop_assistant.chat.dialogue.scene import Scene

PLEASANTRIES = ("greeting", "thanks", "farewell", "agrees", "declines", "filler", "you", "staff", "recalls")


def make_small_talk(scene: Scene) -> bool:
    said = scene.said
    if _asks_if_human(scene):
        answer = _("I'm the shop's automatic assistant. If you'd like a person, just say so.")
        return scene.reply("small-talk", answer, final=True)
    if not _is_only_polite(scene):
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


def _asks_if_human(scene: Scene) -> bool:
    """As in "are you a bot?"."""
    said = scene.said
    asks = said.has("bot", "staff") and said.has("asks", "question") and said.has("you", "be", "asks")
    return asks and len(scene.words) <= 6 and not said.of_facet("topic", "kind")


def _is_only_polite(scene: Scene) -> bool:
    words = scene.words
    if all(token.has(*PLEASANTRIES) for token in words):
        return True
    names_nothing = len(words) <= 3 and not any(token.concept or token.size for token in words)
    return names_nothing and scene.said.has("greeting", "thanks", "farewell")
