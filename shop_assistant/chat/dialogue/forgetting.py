""" "Forget…" and "undo"."""

from collections import Counter

from django.utils.translation import gettext as _

from language.lexicon import Token
from language.lexicon.clauses import Clause
from memory.control import undo_fact
from memory.facts.nodes import find_node
from memory.facts.reading import relevance
from memory.facts.rules.people import species_of
from memory.facts.statement import Entity
from memory.forgetting import forget_everything, forget_facts, forget_turns
from memory.models import Fact, Mention, Node, Turn
from memory.recall import recall
from shop_assistant.chat.dialogue.learning import refresh_facts
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import State

# How close an earlier message must be to what she wants forgotten.
ENOUGH_WORDS, ENOUGH_MEANING = 0.34, 0.2


def handle(scene: Scene) -> bool:
    said = scene.said
    if said.has("undo") and len(said.tokens) <= 4 and (last := _last_saved(scene)):
        for fact in last:
            undo_fact(fact)
        return _done(scene, _("Undone."))
    by_example = scene.intent_by_example == "forget" and said.has("memory", "forget") and not said.has("cart", "forgot")
    if not by_example and not any(_asks_to_forget(scene, clause) for clause in said.clauses):
        return False
    kept = [clause for clause in said.clauses if clause.has("keep") and not clause.has("forget", "not")]
    naming = [c for c in said.clauses if c not in kept and (c.has("forget", "memory") or not c.is_request)]
    # "I moved. Forget my address" names it in the order itself; "About my budget: forget it" names it before.
    orders = [clause for clause in naming if clause.has("forget")]
    for clauses in (orders, naming):
        tokens = _without_exceptions([token for clause in clauses for token in clause.tokens])
        if facts := _facts_meant(scene, tokens):
            forget_facts(facts, also_in=scene.turn)
            return _done(scene, _("Done, I've forgotten that."))
    return _forget_unslotted(scene, tokens, keeps_some=bool(kept))


def _asks_to_forget(scene: Scene, clause: Clause) -> bool:
    place = next((n for n, token in enumerate(clause.tokens) if token.has("forget")), None)
    if place is None:
        removing = clause.has("removes") or (clause.has("out") and clause.has("uses", "takes"))
        return removing and clause.has("memory") and not clause.has("cart") and not clause.of_facet("topic")
    token, lead = clause.tokens[place], clause.tokens[:place]
    about_memory = scene.said.has("memory", "about", "everything", "facet", "points") or bool(scene.said.cast.mentioned)
    if clause.has("cart") or ((token.has("removes") or token.concept) and not about_memory):
        return False
    if token.concept:  # A wipe or a scrub is a product, unless it opens an order.
        return all(each.has("request", "break") for each in lead) and clause.has(
            "memory", "everything", "points", "about"
        )
    # "I forget" and "ผมลืม" confess; they do not ask.
    confesses = any(each.has("self", "habit", "not", "supposing") for each in lead[-2:]) and not token.has(
        "memory", "removes"
    )
    if token.has("slipped-mind"):
        is_asking = any(other.is_question and not other.has("permission") for other in scene.said.clauses)
        return about_memory and not confesses and not is_asking
    asks_about_it = clause.is_question and clause.has("asks") and not clause.has("permission", "request")
    return not confesses and not asks_about_it


def _without_exceptions(tokens: list[Token]) -> list[Token]:
    start = next((place for place, token in enumerate(tokens) if token.has("forget")), 0)
    return tokens[: next((n for n, token in enumerate(tokens) if n > start + 1 and token.has("keep")), len(tokens))]


def _facts_meant(scene: Scene, tokens: list[Token]) -> list[Fact]:
    said = scene.said
    stated = Fact.objects.stated().filter(shopper=scene.turn.shopper).select_related("subject")
    facts = [
        f for f in stated if f.only_in_id == scene.conversation.pk or not (f.only_in_id or scene.conversation.is_group)
    ]
    nodes = {fact.subject for fact in facts if fact.subject}
    named = [
        *said.cast.mentioned,
        *(Entity(Node.Type.PET, species_of(t.concept)) for t in tokens if t.facet == "animal"),
    ]
    person = next(filter(None, (find_node(nodes, entity) for entity in named)), None)
    telling = [
        token
        for token in tokens
        if token not in said.cast.tokens and token.facet != "animal" and not token.has("forget")
    ]
    pool = [fact for fact in facts if fact.subject == person] if person else facts
    scores = {fact: relevance(fact, telling) + (fact.subject is None) / 10 for fact in pool}
    best = max(scores.values(), default=0)
    if best < 0.5:
        return pool if person and not any(token.has("about") for token in telling) else []
    meant = [fact for fact, score in scores.items() if score == best or score >= 3]
    if any(token.has("and") for token in telling):
        meant += [fact for fact, score in scores.items() if score >= 2 and fact not in meant]
    return meant


def _forget_unslotted(scene: Scene, tokens: list[Token], *, keeps_some: bool) -> bool:
    said = scene.said
    telling = [t for t in tokens if not t.has("forget") and (not t.cues or t.concept or t.has("about", "facet"))]
    telling = [token for token in telling if not token.has("catch-all") or not said.has("everything")]
    if not telling and said.has("everything") and not keeps_some and not scene.conversation.is_group:
        forget_everything(scene.turn.shopper)
        return _done(scene, _("Done. I've forgotten everything you told me."))
    if not telling:
        if last := _last_saved(scene):
            forget_facts(last, also_in=scene.turn)
            return _done(scene, _("Done, I've forgotten that."))
        return scene.reply(
            "forget", _("All right. If there is something you'd like me to forget, tell me what."), final=True
        )
    query = " ".join(said.span(token) for token in telling)
    found = recall(
        scene.turn.shopper, query, limit=8, conversation=scene.conversation, role=Turn.Role.USER, asked_in=scene.turn
    )
    found = sorted(found, key=lambda each: -each.cosine)
    close = [each for each in found if each.coverage >= ENOUGH_WORDS] or [
        e for e in found[:1] if e.cosine >= ENOUGH_MEANING
    ]
    # A message that made one fact is forgotten through it. One that made several is left, so that the others stay.
    mentions = Counter(Mention.objects.filter(turn__in=[each.turn.pk for each in close]).values_list("turn", flat=True))
    close = [each for each in close if not mentions[each.turn.pk]] or [
        each for each in close[:1] if mentions[each.turn.pk] == 1
    ]
    if not close:
        return scene.reply("forget", _("I found nothing about that in what I remember."), final=True)
    forget_turns(list(Turn.objects.filter(pk__in=[scene.turn.pk, *(each.turn.pk for each in close)])))
    return _done(scene, _("Done, I've forgotten that."))


def _last_saved(scene: Scene) -> list[Fact]:
    return [fact for fact in scene.facts if fact.pk in scene.state.last_saved]


def _done(scene: Scene, sentence: str) -> bool:
    scene.state = State(language=scene.state.language, shown=scene.state.shown)
    # The request may hint at what it asked to have forgotten.
    scene.turn.carries = False
    scene.turn.save(update_fields=["carries"])
    refresh_facts(scene)
    return scene.reply("forget", sentence, final=True)
