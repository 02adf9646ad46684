"""Consent as it is asked for, given and withdrawn in the chat."""

from django.utils.translation import gettext as _

from language.reader.meaning import Act, Kind
from memory.shoppers import set_consent, set_paused
from shop_assistant.chat.dialogue.remembering.learning import refresh_facts
from shop_assistant.chat.dialogue.scene import Scene

MEMORY, SENSITIVE = "remember", "sensitive"


def take_consent(scene: Scene) -> None:
    """For "you may remember me". Consent is not given on a guess."""
    if Kind.CONSENT not in scene.meaning.kinds or scene.conversation.is_group:
        return
    if scene.question == SENSITIVE and scene.is_sure_of(Act.TELL):
        answer_about_sensitive(scene, True)
    elif scene.turn.shopper.is_remembered:
        return
    elif scene.is_sure_of(Act.TELL):
        answer_about_memory(scene, True)
    elif scene.may_ask:
        scene.response.notices.append(_("May I remember what you tell me for your next visits?"))
        scene.ask(MEMORY, yes=_("Yes, remember me"), no=_("No, just this chat"))


def ask_about_sensitive(scene: Scene) -> None:
    """Once in a conversation, as soon as both it and the first consent are there, in whichever order they came."""
    state = scene.state
    if not scene.conversation.uses_memory or scene.turn.shopper.remember_sensitive or state.asked_for_sensitive:
        return
    if scene.may_ask and any(fact.only_in_id and fact.sensitive for fact in scene.facts):
        state.asked_for_sensitive = True
        scene.response.notices.append(_("May I keep health and religious details like this for your next visits too?"))
        scene.ask(SENSITIVE, yes=_("Yes, keep it"), no=_("No, just this chat"))


def answer_about_memory(scene: Scene, agrees: bool) -> None:
    shopper = scene.turn.shopper
    if not agrees:
        scene.reply("consent", _("All right, I'll use it in this chat only."), final=True)
        return
    if shopper.paused:
        set_paused(shopper, False)
    set_consent(shopper, remember=True, source="chat", conversation=scene.conversation)
    _agreed(scene, _("Thank you. I'll remember what you tell me, and you can see or erase it at any time."))


def answer_about_sensitive(scene: Scene, agrees: bool) -> None:
    if not agrees or not scene.conversation.uses_memory:
        scene.reply("consent", _("All right, I'll use it in this chat only."), final=True)
        return
    set_consent(scene.turn.shopper, remember_sensitive=True, source="chat", conversation=scene.conversation)
    _agreed(scene, _("Thank you, I'll keep it. You can see or erase it at any time."))


def _agreed(scene: Scene, sentence: str) -> None:
    scene.turn.refresh_from_db(fields=["is_remembered"])
    refresh_facts(scene)
    scene.reply("consent", sentence, final=True)
