"""Finding what she wants forgotten or undone, and erasing it."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from language.lexicon import Token
from language.lexicon.clauses import Clause
from memory.facts.editing import undo_fact
from memory.facts.nodes import find_node
from memory.facts.reading import relevance
from memory.facts.rules.people import species_of
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Entity
from memory.forgetting import forget_everything, forget_facts, forget_turns
from memory.models import Fact, Mention, Node, Turn
from memory.recall import recall
from shop_assistant.chat.dialogue.remembering.forget_requests import asks_to_forget
from shop_assistant.chat.dialogue.remembering.learning import refresh_facts
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import State

# How close an earlier message must be to what she wants forgotten.
ENOUGH_WORDS, ENOUGH_MEANING, ENOUGH_TO_LOSE_A_FACT = 0.34, 0.2, 0.3


def undo(scene: Scene) -> bool:
    if not scene.said.has("undo") or len(scene.said.tokens) > 4:
        return False
    last = [fact for fact in scene.facts if fact.pk in scene.state.last_saved]
    if not last:
        return False
    for fact in last:
        undo_fact(fact)
    return _done(scene, _("Undone."))


def forget(scene: Scene) -> bool:
    if not asks_to_forget(scene):
        return False
    said = scene.said
    kept = [clause for clause in said.clauses if clause.has("keep") and not clause.has("forget", "not")]
    naming = [c for c in said.clauses if c not in kept and (c.has("forget", "memory") or not c.is_request)]
    in_the_order = _before_exceptions([clause for clause in naming if clause.has("forget")])
    anywhere = _before_exceptions(naming)
    # "I moved. Forget my address" names it in the order itself; "About my budget: forget it" names it before.
    known = _forgettable(scene)
    named = _facts_meant(said, in_the_order, known) or _facts_meant(said, anywhere, known)
    if facts := named or _all_of_someone(scene, anywhere, known):
        return _forget_facts(scene, facts)
    if subject := _subject_words(said, anywhere):
        turns = _turns_about(scene, " ".join(said.span(token) for token in subject))
        # "That was a secret, erase it" names nothing in the order itself, and means her last message.
        if turns or _subject_words(said, in_the_order) or said.has("memory"):
            return _forget_messages(scene, turns)
    elif said.has("everything") and not kept and not scene.conversation.is_group:
        forget_everything(scene.turn.shopper)
        return _done(scene, _("Done. I've forgotten everything you told me."))
    # "Too dear, forget it" gives up on a purchase, and must not cost her an allergy.
    if not _dismisses(said) and _forget_last(scene, known):
        return True
    return scene.reply(
        "forget", _("All right. If there is something you'd like me to forget, tell me what."), final=True
    )


def _dismisses(said: Utterance) -> bool:
    return said.has("dismisses") and not said.has("memory", "slip")


def _before_exceptions(clauses: Sequence[Clause]) -> list[Token]:
    """Of "forget my sizes except for shoes", the words before "except"."""
    tokens = [token for clause in clauses for token in clause.tokens]
    start = next((place for place, token in enumerate(tokens) if token.has("forget")), 0)
    return tokens[: next((n for n, token in enumerate(tokens) if n > start + 1 and token.has("keep")), len(tokens))]


def _facts_meant(said: Utterance, tokens: list[Token], facts: list[Fact]) -> list[Fact]:
    if person := _person_meant(said, tokens, facts):
        facts = [fact for fact in facts if fact.subject == person]
    telling = [t for t in tokens if t not in said.cast.tokens and t.facet != "animal" and not t.has("forget")]
    # Her own fact wins a tie.
    scores = {fact: relevance(fact, telling) + (fact.subject is None) / 10 for fact in facts}
    best = max(scores.values(), default=0)
    if best < 0.5:
        return []
    enough = 2 if any(token.has("and") for token in telling) else 3
    return [fact for fact, score in scores.items() if score == best or score >= enough]


def _all_of_someone(scene: Scene, tokens: list[Token], facts: list[Fact]) -> list[Fact]:
    """As in "forget my brother", with nothing narrower named."""
    person = _person_meant(scene.said, tokens, facts)
    named = [token for token in tokens if token not in scene.said.cast.tokens and token.facet != "animal"]
    if person is None or any(token.has("about") for token in named) or _names_a_message(scene):
        return []
    return [fact for fact in facts if fact.subject == person]


def _names_a_message(scene: Scene) -> bool:
    """As "forget my son's school" does: one thing that she said of him, and not all that is known."""
    said = scene.said
    words = _subject_words(said, [token for token in said.tokens if token not in said.cast.tokens])
    turns = _turns_about(scene, " ".join(map(said.span, words))) if words else []
    return bool(turns) and not Mention.objects.filter(turn__in=turns).exists()


def _forgettable(scene: Scene) -> list[Fact]:
    """In a group, only what was said there."""
    conversation = scene.conversation
    stated = Fact.objects.stated().filter(shopper=scene.turn.shopper).select_related("subject")
    places = [conversation.pk] if conversation.is_group else [conversation.pk, None]
    return [fact for fact in stated if fact.only_in_id in places]


def _person_meant(said: Utterance, tokens: list[Token], facts: list[Fact]) -> Node | None:
    nodes = {fact.subject for fact in facts if fact.subject}
    pets = [Entity(Node.Type.PET, species_of(token.concept)) for token in tokens if token.facet == "animal"]
    return next(filter(None, (find_node(nodes, entity) for entity in [*said.cast.mentioned, *pets])), None)


def _subject_words(said: Utterance, tokens: list[Token]) -> list[Token]:
    """The words that say what to forget. "Forget it" and "forget all my data" have none."""
    words = [t for t in tokens if not t.has("forget") and (not t.cues or t.concept or t.has("about", "facet"))]
    return [token for token in words if not (token.has("catch-all") and said.has("everything"))]


def _forget_facts(scene: Scene, facts: list[Fact]) -> bool:
    forget_facts(facts, also_in=scene.turn)
    return _done(scene, _("Done, I've forgotten that."))


def _forget_last(scene: Scene, known: list[Fact]) -> bool:
    """Her last message in this chat, with what it told. Nothing older: that may be an allergy."""
    hers = scene.conversation.turns.filter(shopper=scene.turn.shopper, role=Turn.Role.USER)
    last = list(hers.filter(pk__lt=scene.turn.pk).order_by("-pk").values_list("pk", flat=True)[:1])
    told = set(Mention.objects.filter(turn__in=last).values_list("fact", flat=True))
    if facts := [fact for fact in known if fact.pk in told]:
        return _forget_facts(scene, facts)
    return bool(last) and not told and _forget_messages(scene, last)


def _forget_messages(scene: Scene, turns: list[int]) -> bool:
    """For what she said that never became a fact."""
    if not turns:
        return scene.reply("forget", _("I found nothing about that in what I remember."), final=True)
    forget_turns(list(Turn.objects.filter(pk__in=[scene.turn.pk, *turns])))
    return _done(scene, _("Done, I've forgotten that."))


def _turns_about(scene: Scene, subject: str) -> list[int]:
    turn = scene.turn
    found = recall(turn.shopper, subject, limit=8, conversation=scene.conversation, role=Turn.Role.USER, asked_in=turn)
    found = sorted(found, key=lambda each: -each.cosine)
    close = [each.turn.pk for each in found if each.coverage >= ENOUGH_WORDS]
    # A message that made one fact is forgotten through it. One that made several is left, so that the others stay.
    mentions = Counter(Mention.objects.filter(turn__in=[each.turn.pk for each in found]).values_list("turn", flat=True))
    alike = [each.turn.pk for each in found if each.cosine >= ENOUGH_MEANING and not mentions[each.turn.pk]]
    close = close or alike[:1] or [each.turn.pk for each in found[:1] if each.cosine >= ENOUGH_TO_LOSE_A_FACT]
    return [pk for pk in close if not mentions[pk]] or [pk for pk in close[:1] if mentions[pk] == 1]


def _done(scene: Scene, sentence: str) -> bool:
    scene.state = State(language=scene.state.language, shown=scene.state.shown)
    # The request may hint at what it asked to have forgotten.
    scene.turn.carries = False
    scene.turn.save(update_fields=["carries"])
    refresh_facts(scene)
    return scene.reply("forget", sentence, final=True)
