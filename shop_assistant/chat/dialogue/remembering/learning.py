"""Saving what a message tells, and saying so."""

from django.utils.translation import gettext as _

from language.text import space_scripts
from memory.facts.reading import current_facts
from memory.facts.reconcile import reconcile
from memory.facts.rules import statements_in
from memory.facts.wording import dated_phrase, describe_subject, is_in_subject
from memory.models import Fact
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
    saved = scene.response.remembered
    # Her own name is acknowledged by being used.
    if facts := _in_a_sentence([fact for fact in saved if fact.slot != "name" or fact.subject]):
        is_passing = all(fact.only_in_id for fact in saved)
        noted = _("Noted for this chat: %(facts)s.") if is_passing else _("I'll remember: %(facts)s.")
        scene.response.notices.insert(0, space_scripts(noted % {"facts": facts}))


def _in_a_sentence(facts: list[Fact]) -> str:
    parts = []
    for subject in dict.fromkeys(fact.subject for fact in facts):
        phrases = listed(dated_phrase(fact) for fact in facts if fact.subject == subject and not is_in_subject(fact))
        who = describe_subject(subject, owned=True) if subject else ""
        if subject and subject.name and not phrases:
            who = describe_subject(subject)  # "Mochi" alone would not say what was learnt.
        parts.append(_("%(who)s (%(facts)s)") % {"who": who, "facts": phrases} if who and phrases else who or phrases)
    return "; ".join(parts)
