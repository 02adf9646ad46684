"""Asking, once, before health or religious details are kept beyond this chat."""

from django.utils.translation import gettext as _

from memory.shoppers import set_consent
from shop_assistant.chat.dialogue.remembering.learning import refresh_facts
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene

BARE_ANSWER = ("agrees", "declines", "keep", "remember", "points", "filler", "thanks", "request")


def ask_for_consent(scene: Scene) -> None:
    response, state = scene.response, scene.state
    needs_consent = any(fact.only_in_id for fact in response.remembered)
    if needs_consent and scene.conversation.uses_memory and not state.asked_for_sensitive:
        state.asked, state.asked_for_sensitive = "sensitive", True
        response.notices.append(_("May I keep health and religious details like this for your next visits too?"))
        response.choices = [Choice(answer, answer) for answer in _offered_answers()]


def answer_consent(scene: Scene) -> bool:
    if not _is_plain_answer(scene):
        return False
    if scene.said.has("declines"):
        return scene.reply("consent", _("All right, I'll use it in this chat only."), final=True)
    if not scene.said.has("agrees", "keep", "remember"):
        return False
    set_consent(scene.turn.shopper, remember_sensitive=True, source="chat", conversation=scene.conversation)
    refresh_facts(scene)
    return scene.reply("consent", _("Thank you, I'll keep it. You can see or erase it at any time."), final=True)


def _offered_answers() -> tuple[str, str]:
    return _("Yes, keep it"), _("No, just this chat")


def _is_plain_answer(scene: Scene) -> bool:
    """Only a plain yes is consent. "OK, show me cookies" is not."""
    said = scene.said
    if scene.state.asked_for_sensitive and said.text in _offered_answers():
        return True
    if scene.answering != "sensitive" or not scene.words or said.has("wants-goods"):
        return False
    return all(token.has(*BARE_ANSWER) for token in scene.words)
