"""Allergies: what must never be offered. In doubt, a thing counts as an allergen."""

from collections.abc import Iterator
from dataclasses import replace

from language.lexicon import Token
from language.lexicon.clauses import VERBS, Clause
from language.lexicon.stances import Attitude, attitude_to
from language.lexicon.window import Window, any_has, find, windows
from language.words import fold
from memory.facts.rules.reactions import blamed
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement, retraction
from memory.models import Fact

LIST_WORDS = ("and", "comma", "filler", "size-lead")


def allergy(value: str, label: str, quote: str) -> Statement:
    return Statement(Fact.Kind.AVOIDANCE, "avoid", value, label, quote, Fact.Stance.ALLERGIC, sensitive=True)


def allergies(said: Utterance, clause: Clause) -> Iterator[Statement]:
    if _is_outgrown(said, clause):
        for token in (clause.of_facet("substance") or said.of_facet("substance"))[:1]:
            yield retraction("avoid", token.concept, said.span(token), said.span(token))
        return
    if _is_called_off(said, clause):
        return
    for token in allergens(said, clause) if _is_told(said, clause) else further_allergens(said, clause):
        label = said.span(token)
        yield allergy(token.value_of("in-food") or token.concept or fold(label), label, label)


def _is_outgrown(said: Utterance, clause: Clause) -> bool:
    """As in "my egg allergy is gone"."""
    is_gone = clause.has("allergy") and clause.has("gone") and not clause.has("not", "causes")
    return is_gone and said.is_asserted(clause)


def _is_called_off(said: Utterance, clause: Clause) -> bool:
    """The first half of "she passed her egg test at the hospital, the allergy is gone"."""
    later = said.following(clause)
    if later is None or clause.has("allergy") or later.of_facet("substance"):
        return False
    return _is_outgrown(said, later)


def _is_told(said: Utterance, clause: Clause) -> bool:
    """ผมแพ้กุ้งกินอันนี้ได้ไหม asks, but tells too. "Can people be allergic to wool?" only asks."""
    cue = find(clause.tokens, "allergy", "reaction")
    if cue is None or clause.has("forget") or (any_has(cue.behind(), "nobody") and not clause.has("self")):
        return False
    if _is_taken_for_granted(said, clause, cue):
        return True
    if clause.has("someone") and not said.is_explicit(clause):
        return False
    if any_has(cue.behind(), "supposing", "asks", "opens-question", "looks-back"):
        return not clause.is_question and (clause.has("reaction", "remember") or not clause.has("supposing"))
    if cue[1].has("any-at-all"):
        return False  # แพ้อะไร
    return not clause.is_question or said.is_explicit(clause) or not cue.behind() or _is_aside(cue)


def _is_taken_for_granted(said: Utterance, clause: Clause, cue: Window) -> bool:
    """As in "did I mention my banana allergy?", "my boss, who is allergic to nuts" and "as someone allergic to…"."""
    if cue.token.has("allergy-noun") and cue[-1].facet == "substance" and any_has(cue.behind(3), "my"):
        return True
    previous, opening = said.previous(clause), clause.words[0]
    is_relative = opening.has("relative") and previous is not None and bool(previous.of_facet("kin", "animal"))
    return is_relative or (clause.has("speaks-as") and not clause.has("supposing"))


def _is_aside(cue: Window) -> bool:
    """Told before the question starts: "wool brings me out in a rash so what have you got"."""
    return any_has(cue.behind(), "self") or (cue[-1].facet == "substance" and not cue.token.is_thai)


def further_allergens(said: Utterance, clause: Clause) -> list[Token]:
    """As in "and eggs too", when an allergy was the last thing that she told of."""
    if _repeats_verb(said, clause):
        return clause.of_facet("substance")
    if not clause.has("too") or clause.has(*VERBS, "not", "fine", "request", "adds", "takes", "only"):
        return []
    if clause.of_facet("kind") or not said.is_asserted(clause):
        return []
    return clause.of_facet("substance") if _follows_allergy(said, clause) else []


def _repeats_verb(said: Utterance, clause: Clause) -> bool:
    """The end of "I'm not allergic to peanuts, but I am to hazelnuts"."""
    previous, to = said.previous(clause), find(clause.tokens, "to")
    if previous is None or to is None or not previous.has("allergy") or clause.has("not"):
        return False
    return to[-1].has("be") and to[1].facet == "substance"


def _follows_allergy(said: Utterance, clause: Clause) -> bool:
    if (previous := said.previous(clause)) and said.has("allergy"):
        return previous.has("allergy")
    return bool(said.known) and said.latest_first[0].stance == Fact.Stance.ALLERGIC


def allergens(said: Utterance, clause: Clause) -> list[Token]:
    """What a clause says that someone reacts to, even if it was named in the clause before."""
    cue = find(clause.tokens, "allergy", "reaction")
    if cue is None:
        return []
    marked = [here.token for here in windows(clause.tokens) if _is_marked_harmful(here)]
    substances = [token for token in marked if token.facet != "kind"]
    if any(map(_denies, cue.behind(2))) and not clause.has("disagrees") and not cue[1].has("only"):
        return substances
    if clause.has("allergy") and (named := [*substances, *_unlisted(cue)] or marked):
        return named
    return blamed(said, clause, cue)


def _is_marked_harmful(here: Window) -> bool:
    if here.token.concept == "food":
        return False  # "A food allergy" does not say to what.
    may_harm = here.token.facet in ("substance", "kind") or here.token.has("in-food")
    return may_harm and attitude_to(here.tokens, here.place) == Attitude.ALLERGIC


def _denies(token: Token) -> bool:
    """The "can't" of "can't eat it, allergic" denies no allergy."""
    return token.has("not") and (token.has("afterwards") or not token.has("cannot"))


def _unlisted(cue: Window) -> list[Token]:
    """An allergen that the glossary lacks is kept in the shopper's own words, and looked for as text."""
    if not cue.token.has("allergy"):
        return []
    if cue.token.has("allergy-noun") and not cue[1].has("to"):
        return list(filter(_is_unlisted, cue.behind(1)))  # "a quorn allergy"
    found: list[Token] = []
    for last, token in zip([cue.token, *cue.ahead()], cue.ahead(), strict=False):
        if _is_unlisted(token) and not _runs_on(last, token):
            found.append(token)
        elif _is_unlisted(token) and found and found[-1].end == last.end:
            found[-1] = replace(found[-1], end=token.end)
        elif _ends_list(token):
            break
    return found


def _is_unlisted(token: Token) -> bool:
    return token.is_plain or token.facet in ("animal", "colour")


def _runs_on(last: Token, token: Token) -> bool:
    """Whether two words are parts of one name."""
    return (bool(last.concept) or last.is_plain) and not (token.is_thai and token.spaced)


def _ends_list(token: Token) -> bool:
    belongs = token.concept or token.is_plain or token.has(*LIST_WORDS)
    return not belongs or token.has(*VERBS, "reaction", "question")
