"""Requests to forget. Nothing is erased on a guess, and the reply names what went without repeating it."""

from dataclasses import replace
from itertools import combinations

from django.db.models import Q
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from language.reader.meaning import Act, Context, Kind, Meaning, Topic
from language.text import listed, space_scripts
from memory.facts.corrections import facts_withdrawn
from memory.facts.sentences import topic_name
from memory.facts.topics import topic_of
from memory.facts.values import SEPARATOR
from memory.facts.wording import describe, describe_subject
from memory.forgetting import forget_everything, forget_facts, forget_turns, take_back
from memory.forgetting.finding import (
    Found,
    find_in_request,
    find_targets,
    forgettable_facts,
    last_message,
    whole_targets,
)
from memory.models import Fact, Turn
from memory.shoppers import set_consent, set_paused
from shop_assistant.chat.dialogue.remembering.learning import refresh_facts
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.state import State, ToForget

SOME, EVERYTHING, STOP = "forget", "forget everything", "stop remembering"
LONGEST_QUOTE = 120
MOST_TARGETS = 5
PLACE_LIKE = (Topic.LIKE, Topic.NAME, Topic.OWNS, Topic.TOWN, Topic.TRAIT, Topic.NOTE)


def forget(scene: Scene) -> None:
    meaning = scene.meaning
    if meaning.guesses:
        return
    if meaning.to_forget and not meaning.kinds & {Kind.FORGET_ALL, Kind.STOP_REMEMBERING}:
        _forget_targets(scene)
    elif not _is_the_only_request(scene):
        # As in "forget all that, show me shoes". A later yes must not be taken for a yes to this.
        scene.response.notices.append(_("I haven't erased anything. To have something forgotten, ask me by itself."))
    elif meaning.kinds & {Kind.FORGET_ALL, Kind.STOP_REMEMBERING} and scene.conversation.is_group:
        _say(scene, _("Please ask me that in our own chat. I remember nothing from a group."))
    elif Kind.STOP_REMEMBERING in meaning.kinds:
        _ask_to_stop(scene)
    elif Kind.FORGET_ALL in meaning.kinds:
        ask_about_everything(scene)
    elif meaning.told and Kind.FORGET_LAST not in meaning.kinds:
        # "Forget that I'm vegan" can be read as telling it.
        known = forgettable_facts(scene.turn)
        _erase_or_ask(scene, [Found(facts_withdrawn(told.value, known, known), is_sure=False) for told in meaning.told])
    elif Kind.FORGET_LAST in meaning.kinds:
        _forget_last(scene)
    elif not _is_shopping(scene) and (found := find_in_request(scene.turn, forgettable_facts(scene.turn))):
        _erase_or_ask(scene, [found])
    else:
        _say(scene, _("All right. If there is something you'd like me to forget, tell me what."))


def ask_about_everything(scene: Scene) -> None:
    _ask(scene, EVERYTHING, _("Shall I erase everything you have told me, with any allergies? It can't be undone."))


def resume_question(scene: Scene) -> None:
    """Takes over a question about erasing that was left unanswered in another of the shopper's chats."""
    if scene.state.to_forget or not scene.conversation.uses_memory:
        return
    others = scene.turn.shopper.conversations.filter(is_group=False).exclude(pk=scene.conversation.pk)
    if other := others.filter(Q(state__has_key="to_forget") | Q(state__question=EVERYTHING)).order_by("pk").last():
        state = State.load(other.state)
        scene.state.to_forget = state.to_forget
        scene.question = EVERYTHING if state.question == EVERYTHING else scene.question
        question = "" if state.question in (SOME, EVERYTHING) else state.question
        other.save_state(replace(state, to_forget=None, question=question).dump())


def ask_again(scene: Scene) -> None:
    _ask(scene, SOME, _("I have left out what you asked me to forget. Shall I erase it? It can't be undone."))


def answer_about_some(scene: Scene, agrees: bool) -> None:
    asked, scene.state.to_forget = scene.state.to_forget or ToForget(), None
    shopper = scene.turn.shopper
    if not _is_agreed(scene, agrees):
        shopper.turns.filter(pk__in=asked.hidden, awaits_summary__isnull=False).update(is_remembered=True)
        shopper.facts.filter(pk__in=asked.set_aside, superseded_by=None).update(ended_at=None)
        refresh_facts(scene)
        return
    facts = [fact for fact in forgettable_facts(scene.turn) if fact.pk in asked.facts]
    turns = list(shopper.turns.filter(pk__in=asked.turns))
    if facts or turns:
        _erase(scene, [Found(facts, turns)], undo=asked.is_undo)
        forget_turns(shopper.turns.filter(pk=asked.request))
    else:
        _say(scene, _("I found nothing about that in what I remember."))


def answer_about_everything(scene: Scene, agrees: bool) -> None:
    if _is_agreed(scene, agrees):
        _erase_everything(scene, _("Done. I've forgotten everything you told me."))


def answer_about_stopping(scene: Scene, agrees: bool) -> None:
    shopper = scene.turn.shopper
    if not agrees and shopper.paused:
        _say(scene, _("All right. It is kept, but I won't use it or add to it until you ask me to remember you again."))
        again = _("Remember me again")
        scene.response.choices = [Choice(again, again, Meaning({Act.TELL: 1}, frozenset({Kind.CONSENT})))]
    elif _is_agreed(scene, agrees):
        set_consent(shopper, remember=False, source="chat", conversation=scene.conversation)
        set_paused(shopper, False)
        _erase_everything(scene, _("Done. I've forgotten everything you told me, and won't remember you from now on."))


def _is_the_only_request(scene: Scene) -> bool:
    return scene.meaning.acts.keys() <= {Act.FORGET, Act.TELL}


def _is_agreed(scene: Scene, agrees: bool) -> bool:
    if agrees and scene.is_sure_of(Act.YES):
        return True
    _say(scene, _("All right, I've erased nothing."))
    return False


def _ask_to_stop(scene: Scene) -> None:
    """Memory stops at once, since that can be undone. Erasing it cannot."""
    shopper = scene.turn.shopper
    if not scene.is_sure_of(Act.FORGET):
        stopped = _("Would you like me to stop remembering you?")
    elif not shopper.remember:
        set_consent(shopper, remember=False, source="chat")
        stopped = _("I don't remember you between visits.")
    else:
        set_paused(shopper, True)
        refresh_facts(scene)
        stopped = _("I've stopped remembering you.")
    question = _("Shall I erase everything you have told me, with any allergies? It can't be undone.")
    _ask(scene, STOP, f"{stopped} {question}")


def _forget_targets(scene: Scene) -> None:
    known = forgettable_facts(scene.turn)
    targets = whole_targets(scene.meaning.to_forget, scene.turn.text)[:MOST_TARGETS]
    found = find_targets(targets, scene.turn, known)
    if not any(found) and _is_the_only_request(scene) and not (scene.meaning.told or _is_shopping(scene)):
        found = [find_in_request(scene.turn, known)]
    if any(set(one.facts).isdisjoint(other.facts) for one, other in combinations(filter(None, found), 2)):
        # One of them may be what is to stay, as in "drop my budget, my size is still right".
        found = [replace(each, is_sure=False) for each in found]
    _erase_or_ask(scene, found)


def _forget_last(scene: Scene) -> None:
    """In "wipe that medical detail", "that" need not be the last message."""
    known = forgettable_facts(scene.turn)
    last, named = last_message(scene.turn, known), find_in_request(scene.turn, known)
    is_older = named and set(named.facts).isdisjoint(last.facts) and not (last and named.is_by_meaning)
    if is_older and not _is_shopping(scene):
        _erase_or_ask(scene, [named])
    else:
        _erase_or_ask(scene, [last], undo=True)


def _erase_or_ask(scene: Scene, found: list[Found], *, undo: bool = False) -> None:
    if not (found := [each for each in found if each]):
        if _is_the_only_request(scene):
            _say(scene, _("I found nothing about that in what I remember."))
        return
    sure = [each for each in found if each.is_sure and _may_go_unasked(scene, each)]
    doubtful = [each for each in found if each not in sure]
    if sure:
        _erase(scene, sure, undo=undo)
    if doubtful and _is_the_only_request(scene):
        _ask_about(
            scene, [f for each in doubtful for f in each.facts], [t for each in doubtful for t in each.turns], undo
        )
    elif doubtful and not sure:
        scene.response.notices.append(_("I haven't erased anything. To have something forgotten, ask me by itself."))


def _is_shopping(scene: Scene) -> bool:
    return scene.context in (Context.PRODUCTS, Context.NARROW, Context.CART) or not _is_the_only_request(scene)


def _may_go_unasked(scene: Scene, found: Found) -> bool:
    """Beside a search, or with products on show, "forget the vegan ones" is as likely to mean the products."""
    is_ban = not found.is_whole_person and any(fact.is_avoidance for fact in found.facts)
    return scene.is_sure_of(Act.FORGET) and not (_is_shopping(scene) and (is_ban or found.is_by_meaning))


def _ask_about(scene: Scene, facts: list[Fact], turns: list[Turn], undo: bool) -> None:
    """Until the shopper says no, these are no longer used. An avoidance is, until the shopper says yes."""
    lines = [*(describe(fact) for fact in facts if fact.is_current), *(f"“{t.text[:LONGEST_QUOTE]}”" for t in turns)]
    is_meant = scene.is_sure_of(Act.FORGET)
    hidden = [turn.pk for turn in turns if turn.is_remembered and is_meant]
    set_aside = [fact.pk for fact in facts if fact.is_current and not fact.is_avoidance and is_meant]
    Turn.objects.filter(pk__in=hidden).update(is_remembered=False)
    Fact.objects.filter(pk__in=set_aside).update(ended_at=timezone.now())
    refresh_facts(scene)
    scene.turn.keep_to_its_conversation()
    ids = [fact.pk for fact in facts], [turn.pk for turn in turns]
    scene.state.to_forget = ToForget(*ids, set_aside, hidden, scene.turn.pk, undo)
    question = _("Shall I forget this? It can't be undone.")
    unused = [_("Until you say no, I won't use it.")] if set_aside else []
    _ask(scene, SOME, "\n".join([question, *(f"• {line}" for line in lines or map(describe, facts)), *unused]))


def _ask(scene: Scene, question: str, text: str) -> None:
    _say(scene, text)
    scene.ask(question, yes=_("Yes, erase it"), no=_("No, keep it"))
    scene.state.context = Context.CONFIRM


def _erase(scene: Scene, found: list[Found], *, undo: bool) -> None:
    names = listed(name for each in found for name in _names_of(scene, each))
    facts, turns = [f for each in found for f in each.facts], [t for each in found for t in each.turns]
    facts += _rest_of_job(facts, scene.facts)
    if undo:
        take_back(facts, also_in=scene.turn)
    else:
        forget_facts(facts, also_in=scene.turn)
    if turns:
        forget_turns(turns if scene.meaning.told else [scene.turn, *turns])
    state = State.load(scene.conversation.state)
    _done(
        scene, replace(state, request=None) if turns else state, _("Done, I've forgotten %(what)s.") % {"what": names}
    )


def _rest_of_job(facts: list[Fact], known: list[Fact]) -> list[Fact]:
    """The workplace may have been read as a fact of its own, from the words that go on after the job."""
    found = []
    for job in (fact for fact in facts if topic_of(fact) == Topic.JOB):
        told_with = [each for each in known if (each.turn_id, each.subject_id) == (job.turn_id, job.subject_id)]
        for fact in (each for each in told_with if each not in facts and topic_of(each) in PLACE_LIKE):
            text = job.turn.text if job.turn else ""
            is_next = f"{job.quote}{' ' if job.quote.isascii() else ''}{fact.quote}" in text
            found += [fact] if is_next and not SEPARATOR.match(fact.quote) else []
    return found


def _erase_everything(scene: Scene, sentence: str) -> None:
    forget_everything(scene.turn.shopper)
    scene.conversation.state = {}
    _done(scene, State(), sentence)


def _names_of(scene: Scene, found: Found) -> list[str]:
    if found.is_whole_person:
        people = (describe_subject(fact.subject, owned=True, by_name=False) for fact in found.facts)
        return [_("what you told me about %(who)s") % {"who": who} for who in people]
    days = (formats.date_format(turn.at.astimezone(scene.shop.zone), "j F") for turn in found.turns)
    return [*map(topic_name, found.facts), *(_("your message of %(date)s") % {"date": day} for day in days)]


def _done(scene: Scene, state: State, sentence: str) -> None:
    scene.state = replace(state, language=scene.state.language, context=Context.NONE, question="", to_forget=None)
    scene.state.in_focus = None
    # The request may hint at what it asked to have forgotten.
    scene.turn.keep_to_its_conversation()
    refresh_facts(scene)
    _say(scene, space_scripts(sentence))


def _say(scene: Scene, text: str) -> None:
    scene.reply("forget", text, final=True)
