""" "What do you know about me?" and "what was my cat called?"."""

from itertools import pairwise

from django.utils import formats
from django.utils.translation import gettext as _

from language.lexicon.clauses import Clause
from memory.facts.nodes import find_node
from memory.facts.reading import relevance
from memory.facts.rules.people import SOMEONE
from memory.facts.wording import describe
from memory.models import Fact, Turn
from memory.recall import recall
from shop_assistant.chat.dialogue.scene import Scene

MOST_QUOTES = 2
SHORTEST_QUOTE, LONGEST_QUOTE = 12, 240
ENOUGH_MEANING = 0.15


def handle(scene: Scene) -> bool:
    """For questions that plainly look back."""
    said = scene.said
    if (
        scene.intent_by_example == "know-me"
        and not said.of_facet("kind", "topic")
        and not said.has("about", "facet", "wh-place")
    ):
        return _tell_all(scene)
    # "Your staff told me that…" looks back on what someone else said.
    questions = [c for c in said.clauses if c.is_question or (c.has("looks-back") and not c.has("staff"))]
    if not any(clause.is_question or clause.has("everything") or _opens_by_recalling(clause) for clause in questions):
        return False
    if any(
        clause.has("wants-goods") and clause.of_facet("kind") and not clause.has("recalls", "about:name")
        for clause in said.clauses[-1:] + questions
    ):
        return False
    if scene.statements and not any(clause.is_question and not clause.has("remember") for clause in said.clauses[-1:]):
        return False
    looks_back = any(clause.has("looks-back") for clause in questions) and not (
        said.of_facet("topic") and said.has("explains")
    )
    own = [clause for clause in questions if _asks_of_herself(scene, clause)]
    is_plain = any(clause.has("about:name") or clause.of_facet("kind") for clause in own)
    return (looks_back or is_plain or bool(own and _facts_meant(scene))) and answer(scene)


def about_herself(scene: Scene) -> bool:
    """A question about her own life that nothing else could answer."""
    return any(_asks_of_herself(scene, clause) for clause in scene.said.clauses) and answer(scene)


def _opens_by_recalling(clause: Clause) -> bool:
    return (
        clause.has("looks-back")
        and not clause.has("remember", "be")
        and len(clause.words) > 1
        and clause.words[0].has("looks-back")
    )


def _asks_of_herself(scene: Scene, clause: Clause) -> bool:
    """ "What's my cat called?", "เตียงเรากี่ฟุตนะ". Not "which beans are right for me?"."""
    personal = clause.has("self", "my", "recalls", "about:name") or any(
        t in scene.said.cast.tokens for t in clause.tokens
    )
    shopping = (
        clause.is_request
        or clause.has("should")
        or (clause.has("for") and not clause.has("recalls"))
        or (clause.has("explains") and not clause.has("recalls", "where", "hours"))
    )
    is_possessed = any(
        owner.has("my") if not thing.is_thai else owner.has("self", "my") and not owner.spaced
        for thing, owner in [*pairwise(clause.tokens), *pairwise(clause.tokens[::-1])]
        if thing.facet == "kind" and (owner.start > thing.start) == thing.is_thai
    )
    on_herself = (
        clause.has("about", "facet", "body", "recalls")
        or is_possessed
        or not (clause.has("myself", "which") or clause.of_facet("kind"))
    )
    asks = clause.is_question and clause.has("any-at-all", "price", "wh", "hours")
    return (
        asks
        and personal
        and on_herself
        and not shopping
        and not clause.of_facet("topic")
        and not clause.has("permission", "will")
    )


def answer(scene: Scene) -> bool:
    said = scene.said
    telling = [token for token in said.tokens if (not token.cues or token.concept) and token not in said.cast.tokens]
    on_a_topic = said.has("about", "facet", "body", "wh-place", "hours") or said.cast.mentioned
    if not on_a_topic and said.has("everything", "looks-back") and (not telling or said.has("everything")):
        return _tell_all(scene)
    facts = _facts_meant(scene)
    pointing = [token for token in said.tokens if token not in said.cast.tokens]
    is_settled = any(relevance(fact, pointing) >= (2 if telling else 0.5) for fact in facts if fact.slot != "has")
    return _tell(scene, facts, [] if is_settled else _earlier_words(scene))


def _tell_all(scene: Scene) -> bool:
    return _tell(scene, scene.facts, [])


def _tell(scene: Scene, facts: list[Fact], quotes: list[str]) -> bool:
    scene.response.used_facts += facts
    if not facts and not quotes:
        if not scene.conversation.uses_memory:
            return scene.reply(
                "recall", _("I only know what you have said in this chat, as I am not remembering you between visits.")
            )
        return scene.reply("recall", _("I don't have that noted. You are welcome to tell me."))
    parts = [_("Here is what I have noted:") + "".join(f"\n• {describe(fact)}" for fact in facts)] if facts else []
    return scene.reply("recall", "\n".join([*parts, *quotes]))


def _facts_meant(scene: Scene) -> list[Fact]:
    said = scene.said
    people = [find_node(said.nodes, each) for each in said.cast.mentioned if each is not SOMEONE]
    animals = {token.concept for token in said.of_facet("animal")}
    people += [
        node for node in said.nodes if node.relation in animals or (said.has("about:pet") and node.type == "pet")
    ]
    people += [
        node
        for node in said.nodes
        if node.relation in {each.relation for each in said.cast.mentioned} and not said.has("known-name")
    ]
    # What she told of her baby without saying whose it was is filed as her own.
    people = people if any(people) or not said.vocabulary.serves else []
    pool = [fact for fact in scene.facts if fact.subject in filter(None, people)] if people else scene.facts
    telling = [token for token in said.tokens if token not in said.cast.tokens]
    scores = {fact: relevance(fact, telling) for fact in pool}
    own = {fact: score for fact, score in scores.items() if fact.subject is None and score}
    scores = own if own and not people else scores
    best = max(scores.values(), default=0)
    if best == 0:
        return pool if people else []
    return [fact for fact, score in scores.items() if score == best or score >= 3]


def _earlier_words(scene: Scene) -> list[str]:
    """Her own messages, with their dates, so that an old plan does not read as today's."""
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
    related = [each.turn for each in found if each.coverage or each.cosine >= ENOUGH_MEANING]
    related = related or [each.turn for each in found[:1] if scene.said.has("looks-back")]
    scene.response.recalled = [each for each in related if each.text != turn.text][:MOST_QUOTES]
    told = [(each.at, each.text) for each in scene.response.recalled]
    if scene.conversation.uses_memory and scene.said.has("about:plan", "goes", "where", "any-at-all"):
        plans = turn.shopper.facts.stated().lasting().filter(slot="plan", ended_at=None).order_by("-last_said_at")
        told += [(plan.last_said_at, plan.quote) for plan in plans[:1] if scene.said.has("about:plan", "goes")]
    return [
        _("On %(date)s you told me: “%(words)s”")
        % {"date": formats.date_format(at.astimezone(scene.shop.zone), "j F"), "words": text[:LONGEST_QUOTE]}
        for at, text in told
    ]
