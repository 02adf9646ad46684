"""Saving what a message tells, saying so, and asking before health or religious details are kept."""

from django.utils.translation import gettext as _

from language.text import space_scripts
from memory.facts.reading import current_facts
from memory.facts.reconcile import reconcile
from memory.facts.rules import statements_in
from memory.facts.wording import dated_phrase, describe_subject, is_in_subject
from memory.models import Fact
from memory.shoppers import set_consent
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene, listed


def learn(scene: Scene) -> None:
    turn = scene.turn
    scene.statements = statements_in(scene.said)
    if not scene.statements:
        return
    saved = reconcile(turn.shopper, scene.statements, author=Fact.Author.RULE, said_at=turn.at, turn=turn)
    refresh_facts(scene)
    scene.response.remembered = [fact for fact in scene.facts if fact in saved]
    scene.state.last_saved = [fact.pk for fact in saved] or scene.state.last_saved


def refresh_facts(scene: Scene) -> None:
    scene.response.facts = current_facts(scene.turn.shopper, scene.conversation, scene.turn.at)


def acknowledge(scene: Scene) -> None:
    response, saved = scene.response, scene.response.remembered
    if not saved:
        return
    # Her own name is acknowledged by being used.
    details = {"facts": _in_a_sentence([fact for fact in saved if fact.slot != "name" or fact.subject])}
    passing = [fact for fact in saved if fact.only_in_id]
    noted = _("Noted for this chat: %(facts)s.") if len(passing) == len(saved) else _("I'll remember: %(facts)s.")
    if details["facts"]:
        response.notices.insert(0, space_scripts(noted % details))
    if passing and scene.conversation.uses_memory and not scene.state.asked_for_sensitive:
        scene.state.asked, scene.state.asked_for_sensitive = "sensitive", True
        response.notices.append(_("May I keep health and religious details like this for your next visits too?"))
        yes, no = _("Yes, keep it"), _("No, just this chat")
        response.choices = [Choice(yes, yes), Choice(no, no)]


def _in_a_sentence(facts: list[Fact]) -> str:
    parts = []
    for subject in dict.fromkeys(fact.subject for fact in facts):
        phrases = listed(dated_phrase(fact) for fact in facts if fact.subject == subject and not is_in_subject(fact))
        who = describe_subject(subject, owned=True) if subject else ""
        parts.append(_("%(who)s (%(facts)s)") % {"who": who, "facts": phrases} if who and phrases else who or phrases)
    return listed(parts)


def sensitive_consent(scene: Scene) -> bool:
    """Only a plain yes is consent. "OK, show me cookies" is not."""
    said = scene.said
    offered = said.text in (_("Yes, keep it"), _("No, just this chat")) and scene.state.asked_for_sensitive
    words = [token for clause in said.clauses for token in clause.words]
    is_bare = all(
        token.has("agrees", "declines", "keep", "remember", "points", "filler", "thanks", "request") for token in words
    )
    if not words or not (offered or (scene.answering == "sensitive" and is_bare and not said.has("wants-goods"))):
        return False
    if said.has("declines") or not said.has("agrees", "keep", "remember"):
        return said.has("declines") and scene.reply(
            "consent", _("All right, I'll use it in this chat only."), final=True
        )
    set_consent(scene.turn.shopper, remember_sensitive=True, source="chat", conversation=scene.conversation)
    refresh_facts(scene)
    return scene.reply("consent", _("Thank you, I'll keep it. You can see or erase it at any time."), final=True)
