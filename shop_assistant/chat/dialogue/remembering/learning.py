"""Saving what a message tells, and saying so."""

from dataclasses import replace

from django.utils.translation import gettext as _

from catalog.models import Product
from language.reader.meaning import Context, Meaning, Topic
from language.text import listed, space_scripts
from memory.facts import learning
from memory.facts.background import Background
from memory.facts.current import current_facts
from memory.facts.limits import is_full_of_avoidances
from memory.facts.people import people_of
from memory.facts.sentences import told_back
from memory.facts.supersession import OPEN_SLOTS
from memory.facts.values import ID_NUMBER
from memory.facts.wording import describe, value_name
from memory.forgetting import discard_facts
from memory.models import Fact, Turn
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.state import State

DOUBT = "doubtful avoidance"


def learn(scene: Scene) -> None:
    meaning, state, before = scene.meaning, scene.state, scene.facts
    if scene.context == Context.ADDRESS:
        # A parcel may be addressed to anyone.
        meaning = replace(meaning, told=tuple(t for t in meaning.told if t.topic not in (Topic.NAME, Topic.TOWN)))
    just_saved = state.last_saved if scene.context == Context.REMEMBERED else ()
    background = Background(before, state.in_focus, _names_on_show(scene), just_saved)
    saved = learning.learn(scene.turn, meaning, background)
    for entity in people_of(meaning, background.nodes, state.in_focus).values():
        state.in_focus = entity
    if not (saved or meaning.told):
        return
    refresh_facts(scene)
    scene.response.remembered = [fact for fact in scene.facts if fact in saved]
    scene.response.withdrawn = [fact for fact in before if fact not in scene.facts and not _is_updated(fact, saved)]
    state.last_saved = [fact.pk for fact in saved] or state.last_saved
    in_doubt = {told.value for told in meaning.told if not told.is_sure}
    sure = {told.value for told in meaning.told if told.is_sure}
    state.doubtful = [fact.pk for fact in scene.facts if fact.pk in state.doubtful and fact.label not in sure]
    state.doubtful += [fact.pk for fact in saved if fact.label in in_doubt]


def learn_silently(turn: Turn, meaning: Meaning) -> None:
    """While staff hold the chat. An allergy told to them must count afterwards too."""
    if meaning.told:
        known = current_facts(turn.shopper, turn.conversation, turn.at)
        learning.learn(turn, meaning, Background(known, State.load(turn.conversation.state).in_focus))


def refresh_facts(scene: Scene) -> None:
    scene.response.facts = current_facts(scene.turn.shopper, scene.conversation, scene.turn.at)


def acknowledge(scene: Scene) -> None:
    response = scene.response
    # The shopper's own name is acknowledged by being used, and a doubtful fact by being asked about.
    saved = [f for f in response.remembered if (f.slot != "name" or f.subject) and f.pk not in scene.state.doubtful]
    sentences = []
    if lasting := told_back([fact for fact in saved if not fact.only_in_id]):
        sentences.append(_("I'll remember that %(facts)s.") % {"facts": listed(lasting)})
    if passing := told_back([fact for fact in saved if fact.only_in_id]):
        sentences.append(_("For this visit, I'll keep in mind that %(facts)s.") % {"facts": listed(passing)})
    if response.withdrawn:
        facts = "; ".join(map(describe, response.withdrawn))
        sentences.append(_("I'll no longer go by this: %(facts)s.") % {"facts": facts})
    if sentences := [*sentences, *_not_saved(scene)]:
        response.notices.insert(0, space_scripts(" ".join(sentences)))


def ask_if_doubtful(scene: Scene) -> None:
    """Until the shopper says no, the thing is left out."""
    state = scene.state
    doubtful = [fact for fact in scene.facts if fact.pk in state.doubtful]
    is_new = any(fact in scene.response.remembered for fact in doubtful)
    if scene.question == DOUBT and not is_new:
        state.doubtful = []  # It is asked once.
    elif doubtful and (is_new or scene.may_ask):
        things = space_scripts(listed(map(value_name, doubtful)))
        sentence = _("To be safe, I'll leave out anything with %(things)s.") % {"things": things}
        if scene.may_ask:
            sentence += " " + _("Is that something to avoid from now on?")
            scene.ask(DOUBT, yes=_("Yes, avoid it"), no=_("No, it's fine"))
        scene.response.notices.append(space_scripts(sentence))


def answer_doubt(scene: Scene, agrees: bool) -> None:
    doubtful = [fact for fact in scene.facts if fact.pk in scene.state.doubtful]
    scene.state.doubtful = []
    if agrees or not doubtful:
        scene.response.remembered = doubtful
        scene.response.final = True
        return
    things = listed(map(value_name, doubtful))
    discard_facts(doubtful)
    refresh_facts(scene)
    sentence = _("All right, I won't leave out %(things)s.") % {"things": things}
    scene.reply("remember", space_scripts(sentence), final=True)


def _names_on_show(scene: Scene) -> list[str]:
    """Looked up only for a size that does not say what it is for."""
    if not scene.state.shown or not any(told.topic == Topic.SIZE and not told.scope for told in scene.meaning.told):
        return []
    products = Product.objects.filter(pk__in=scene.state.focus or scene.state.shown).values_list("category", "title")
    return [name for names in products for name in names]


def _is_updated(old: Fact, saved: list[Fact]) -> bool:
    """A new size says by itself that the old one is over. A new allergy says nothing of another."""
    same_slot = [fact for fact in saved if (fact.subject_id, fact.slot) == (old.subject_id, old.slot)]
    return any(fact.value == old.value for fact in saved) or (bool(same_slot) and old.slot not in OPEN_SLOTS)


def _not_saved(scene: Scene) -> list[str]:
    told, turn = scene.meaning.told, scene.turn
    if any(ID_NUMBER.search(each.value) for each in told):
        return [_("For your safety, I don't keep ID, card or account numbers.")]
    if any(each.topic in (Topic.ALLERGY, Topic.AVOID) for each in told) and is_full_of_avoidances(scene.facts):
        return [_("I can't keep track of any more things to avoid, so please check each label.")]
    is_models = bool(told) and scene.meaning.reader not in learning.OWN_READERS
    if is_models and Fact.objects.filter(mentions__turn=turn, awaits_review=True).exists():
        return [_("Our staff will check that change. Until then I'll go by what I had noted.")]
    return []
