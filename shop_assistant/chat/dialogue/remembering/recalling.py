"""Telling the shopper what is remembered: facts if they settle the question, and else their own earlier words."""

from django.utils import formats
from django.utils.translation import gettext as _

from language.reader.meaning import Kind
from memory.facts.nodes import find_node
from memory.facts.people import entity_of_person
from memory.facts.search import BY_TASTE, BY_TOPIC, Query, best_matches
from memory.facts.wording import describe
from memory.models import Fact, Mention, Node, Turn
from memory.recall import recall
from shop_assistant.chat.dialogue.products.history import show_seen
from shop_assistant.chat.dialogue.remembering import forgetting
from shop_assistant.chat.dialogue.scene import Scene

MOST_QUOTES, MOST_LISTED = 2, 40
SHORTEST_QUOTE, LONGEST_QUOTE = 12, 240
ENOUGH_MEANING = 0.15


def look_back(scene: Scene) -> None:
    """What the shopper has asked to have erased is not repeated while that waits for a yes."""
    forgetting.resume_question(scene)
    if scene.question == forgetting.EVERYTHING:
        forgetting.ask_about_everything(scene)
        return
    if Kind.SEEN in scene.meaning.kinds and show_seen(scene):
        return
    waiting, facts = scene.state.to_forget, scene.facts
    scene.response.facts = [fact for fact in facts if not (waiting and fact.pk in waiting.facts)]
    _look_back(scene)
    # An allergy among them still applies to any products in this reply.
    scene.response.facts = facts
    if waiting and scene.may_ask:
        forgetting.ask_again(scene)


def _look_back(scene: Scene) -> None:
    kinds = scene.meaning.kinds
    if Kind.SEEN in kinds and not scene.conversation.uses_memory:
        _tell(scene, [], [])
    elif Kind.BOUGHT in kinds and (bought := [fact for fact in scene.facts if fact.kind == Fact.Kind.PURCHASE]):
        _tell(scene, best_matches(Query(scene.turn.text), bought, at_least=BY_TOPIC) or bought, [])
    elif Kind.RECALL_ALL in kinds:
        people = _people_meant(scene, Query(scene.meaning.aspect))
        theirs = [fact for fact in scene.facts if fact.subject and fact.subject in people]
        # "What do you know about me and my family?" is about everyone.
        _tell(scene, theirs if theirs and scene.meaning.aspect else scene.facts, [])
    else:
        _answer(scene)


def _answer(scene: Scene) -> None:
    # The whole message is searched with, since the point asked is often spread over it.
    query = Query(scene.turn.text)
    people = _people_meant(scene, query)
    theirs = [fact for fact in scene.facts if fact.subject and fact.subject in people]
    facts = best_matches(query, theirs if people else scene.facts, at_least=BY_TASTE)
    if any(map(query.names_topic, facts)):
        _tell(scene, facts, [])
    else:
        scene.response.recalled = _related_turns(scene)
        if not all(turn.is_remembered for turn in scene.response.recalled):
            scene.turn.keep_to_its_conversation()
        _tell(scene, facts or theirs, [_quote(scene, turn) for turn in scene.response.recalled])


def _people_meant(scene: Scene, query: Query) -> list[Node | None]:
    nodes = {fact.subject for fact in scene.facts if fact.subject}
    read = [find_node(nodes, entity_of_person(each, nodes, scene.state.in_focus)) for each in scene.meaning.people]
    return query.people(nodes) or [node for node in read if node]


def _tell(scene: Scene, facts: list[Fact], quotes: list[str]) -> None:
    facts = sorted(facts, key=lambda fact: fact.is_avoidance)[-MOST_LISTED:] if len(facts) > MOST_LISTED else facts
    scene.response.used_facts += facts
    lines = [_("Here is what I have noted:"), *(f"• {describe(fact)}" for fact in facts)] if facts else []
    scene.reply("recall", "\n".join(lines + quotes) or _nothing_known(scene))


def _nothing_known(scene: Scene) -> str:
    if scene.conversation.uses_memory:
        return _("I don't have that noted. You are welcome to tell me.")
    return _("I only know what you have said in this chat, as I am not remembering you between visits.")


def _related_turns(scene: Scene) -> list[Turn]:
    turn = scene.turn
    found = recall(
        turn.shopper,
        turn.text,
        limit=MOST_QUOTES + 3,
        conversation=scene.conversation,
        role=Turn.Role.USER,
        asked_in=turn,
    )
    found = [each for each in found if len(each.turn.text) > SHORTEST_QUOTE and each.turn.text != turn.text]
    if waiting := scene.state.to_forget:
        stating = Mention.objects.filter(fact__in=waiting.facts).values_list("turn", flat=True)
        left_out = {waiting.request, *waiting.turns, *stating}
        found = [each for each in found if each.turn.pk not in left_out]
    related = [each for each in found if each.coverage or each.cosine >= ENOUGH_MEANING] or found[:1]
    return [each.turn for each in related[:MOST_QUOTES]]


def _quote(scene: Scene, turn: Turn) -> str:
    """With its date, so that an old plan does not read as today's."""
    date = formats.date_format(turn.at.astimezone(scene.shop.zone), "j F")
    return _("On %(date)s you told me: “%(words)s”") % {"date": date, "words": turn.text[:LONGEST_QUOTE]}
