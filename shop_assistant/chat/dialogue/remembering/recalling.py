"""Telling her what is remembered: facts if they settle the question, and else her own earlier words."""

from datetime import datetime

from django.utils import formats
from django.utils.translation import gettext as _

from language.lexicon import Token
from memory.facts.nodes import find_node
from memory.facts.reading import relevance
from memory.facts.rules.people import SOMEONE
from memory.facts.rules.utterance import Utterance
from memory.facts.wording import describe
from memory.models import Fact, Node, Turn
from memory.recall import recall
from shop_assistant.chat.dialogue.remembering.recall_questions import (
    asks_of_herself,
    asks_what_is_known,
    questions_about_the_past,
)
from shop_assistant.chat.dialogue.scene import Scene

MOST_QUOTES = 2
SHORTEST_QUOTE, LONGEST_QUOTE = 12, 240
ENOUGH_MEANING = 0.15


def look_back(scene: Scene) -> bool:
    """For questions that are plainly about what she once said."""
    said = scene.said
    if asks_what_is_known(scene):
        return _tell(scene, scene.facts, [])
    questions = questions_about_the_past(scene)
    asks_policy = bool(said.of_facet("topic")) and said.has("explains")
    if any(clause.has("looks-back") for clause in questions) and not asks_policy:
        return _answer(scene)
    own = [clause for clause in questions if asks_of_herself(said, clause)]
    is_plain = any(clause.has("about:name") or clause.of_facet("kind") for clause in own)
    return (is_plain or bool(own and _facts_meant(scene))) and _answer(scene)


def recall_her_own(scene: Scene) -> bool:
    """For a question about her own life that nothing else could answer."""
    return any(asks_of_herself(scene.said, clause) for clause in scene.said.clauses) and _answer(scene)


def _answer(scene: Scene) -> bool:
    said = scene.said
    words = _words_asked(said)
    is_specific = any(token.concept or not token.cues for token in words)
    has_subject = said.has("about", "facet", "body", "wh-place", "hours") or said.cast.mentioned
    if not has_subject and (said.has("everything") or (said.has("looks-back") and not is_specific)):
        return _tell(scene, scene.facts, [])
    facts = _facts_meant(scene)
    enough = 2 if is_specific else 0.5
    if any(relevance(fact, words) >= enough for fact in facts if fact.slot != "has"):
        return _tell(scene, facts, [])
    scene.response.recalled = _related_turns(scene)
    quotes = [_quote(scene, turn.at, turn.text) for turn in scene.response.recalled]
    return _tell(scene, facts, quotes + _latest_plan(scene))


def _tell(scene: Scene, facts: list[Fact], quotes: list[str]) -> bool:
    scene.response.used_facts += facts
    lines = [_("Here is what I have noted:"), *(f"• {describe(fact)}" for fact in facts)] if facts else []
    return scene.reply("recall", "\n".join(lines + quotes) or _nothing_known(scene))


def _nothing_known(scene: Scene) -> str:
    if scene.conversation.uses_memory:
        return _("I don't have that noted. You are welcome to tell me.")
    return _("I only know what you have said in this chat, as I am not remembering you between visits.")


def _words_asked(said: Utterance) -> list[Token]:
    return [token for token in said.tokens if token not in said.cast.tokens]


def _facts_meant(scene: Scene) -> list[Fact]:
    people, words = _people_meant(scene.said), _words_asked(scene.said)
    pool = [fact for fact in scene.facts if fact.subject and fact.subject in people] if people else scene.facts
    scores = {fact: relevance(fact, words) for fact in pool}
    if not people:
        scores = {fact: score for fact, score in scores.items() if fact.subject is None and score} or scores
    best = max(scores.values(), default=0)
    if best == 0:
        return pool if people else []
    return [fact for fact, score in scores.items() if score == best or score >= 3]


def _people_meant(said: Utterance) -> list[Node | None]:
    """None stands for someone of whom nothing is known."""
    relations = {token.concept for token in said.of_facet("animal")}
    if not said.has("known-name"):
        relations |= {each.relation for each in said.cast.mentioned}
    people = [find_node(said.nodes, each) for each in said.cast.mentioned if each is not SOMEONE]
    people += [n for n in said.nodes if n.relation in relations or (said.has("about:pet") and n.type == Node.Type.PET)]
    # What she told of her baby without saying whose it was is filed as her own.
    return people if any(people) or not said.vocabulary.serves else []


def _related_turns(scene: Scene) -> list[Turn]:
    turn = scene.turn
    found = recall(
        turn.shopper,
        turn.text,
        limit=MOST_QUOTES + 3,
        vector=scene.vector,
        conversation=scene.conversation,
        role=Turn.Role.USER,
        asked_in=turn,
    )
    found = [each for each in found if len(each.turn.text) > SHORTEST_QUOTE]
    related = [each for each in found if each.coverage or each.cosine >= ENOUGH_MEANING]
    if not related and scene.said.has("looks-back"):
        related = found[:1]
    return [each.turn for each in related if each.turn.text != turn.text][:MOST_QUOTES]


def _latest_plan(scene: Scene) -> list[str]:
    if not scene.conversation.uses_memory or not scene.said.has("about:plan", "goes"):
        return []
    plans = scene.turn.shopper.facts.stated().lasting().filter(slot="plan", ended_at=None).order_by("-last_said_at")
    return [_quote(scene, plan.last_said_at, plan.quote) for plan in plans[:1]]


def _quote(scene: Scene, at: datetime, text: str) -> str:
    """With its date, so that an old plan does not read as today's."""
    date = formats.date_format(at.astimezone(scene.shop.zone), "j F")
    return _("On %(date)s you told me: “%(words)s”") % {"date": date, "words": text[:LONGEST_QUOTE]}
