"""Who someone is, what they have, where they are going, and how they want to be answered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from language.lexicon import Token, glossary
from language.lexicon.ages import months_of
from language.lexicon.clauses import Clause
from language.lexicon.concepts import is_scale
from language.lexicon.stances import AGAINST, attitude_to
from language.text import detect_language
from language.words import fold
from memory.facts.rules.avoidances import retraction
from memory.facts.rules.people import species_of
from memory.facts.rules.tastes import taste
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Entity, Statement
from memory.models import Fact, Node

Kind = Fact.Kind
PLAN_LASTS = timedelta(days=90)
SENIOR_PET_YEARS = 7
PHRASE_ENDS = ("stop", "pause", "particle", "break", "and", "now", "trailing", "for", "period", "this", "next")


def names(said: Utterance, clause: Clause) -> Iterator[Statement]:
    run = said.cast.names.get(clause) or _introduction(said, clause)
    if not run or said.is_supposed(clause):
        return
    cue = next((token for token in clause.tokens if token.has("named", "self")), run[0])
    # "ร้านกาแฟชื่อลมหวน" names a café, not the speaker.
    names_a_thing = any(t.is_plain or t.concept or t.has("you") for t in clause.tokens if t.end <= run[0].start)
    if (said.cast.subject[clause] and said.cast.mentioned) or not names_a_thing:
        yield Statement(Kind.IDENTITY, "name", fold(said.span(*run)), said.span(*run), said.span(cue, *run))


def _introduction(said: Utterance, clause: Clause) -> list[Token]:
    """ "Hi, I'm Ploy"."""
    words = [token for token in clause.words if not token.has("greeting")]
    if len(words) != 2 or not (words[0].has("self") and words[0].has("be")) or not words[1].is_plain:
        return []
    return (
        words[1:] if said.span(words[1]).istitle() and not words[1].word.endswith(("ing", "ed", "ese", "ish")) else []
    )


def whereabouts(said: Utterance, clause: Clause) -> Iterator[Statement]:
    if not said.is_asserted(clause) or clause.has("not") or (clause.has("past") and not clause.has("now")):
        return
    places, jobs = clause.of_facet("place"), clause.of_facet("occupation")
    if clause.has("lives") or (
        clause.has("stays") and places and not clause.has("works") and clause in said.cast.explicit
    ):
        yield from _detail(said, clause, "home", places or _phrase_after(clause, "lives"))
    elif clause.has("works"):
        yield from _detail(said, clause, "employer", _phrase_after(clause, "works"))
    elif clause.has("works-as") or (
        jobs and any(t.has("be") and t.start < jobs[0].start for t in clause.tokens) and not clause.is_request
    ):
        yield from _detail(said, clause, "job", jobs or _phrase_after(clause, "works-as"))
    elif clause.has("goes") and (places := places or _proper_name_after(said, clause, "goes")):
        end = said.expires_at or said.said_at + PLAN_LASTS
        yield from (
            replace(each, kind=Kind.TEMPORARY, expires_at=end) for each in _detail(said, clause, "plan", places)
        )


def _detail(said: Utterance, clause: Clause, slot: str, run: Sequence[Token]) -> Iterator[Statement]:
    if run:
        run = run[-1:] if all(token.concept for token in run) else run
        value = run[0].concept if len(run) == 1 and run[0].concept else fold(said.span(*run))
        yield Statement(Kind.IDENTITY, slot, value, said.span(*run), said.span(*run))


def _phrase_after(clause: Clause, cue: str) -> list[Token]:
    start = next(place for place, token in enumerate(clause.tokens) if token.has(cue)) + 1
    rest = [token for token in clause.tokens[start:] if not token.has("size-lead")]
    run = rest[: next((place for place, token in enumerate(rest) if token.has(*PHRASE_ENDS)), len(rest))][:5]
    return run if run and run[0].is_plain and not any(token.facet in ("kind", "pick") for token in run) else []


def _proper_name_after(said: Utterance, clause: Clause, cue: str) -> list[Token]:
    return [token for token in _phrase_after(clause, cue)[:1] if said.span(token).istitle()]


def pets(said: Utterance, clause: Clause) -> Iterator[Statement]:
    """A breed or an age says what a pet needs: a beagle puppy eats food for young, medium dogs."""
    subject = said.cast.subject[clause]
    if not subject or subject.type != Node.Type.PET or said.is_supposed(clause):
        return
    book = glossary()
    for place, token in enumerate(clause.tokens):
        if attitude_to(clause.tokens, place) in AGAINST:
            continue
        implied = [each for each in book.ancestors(token.concept) if is_scale(book.facets[each])]
        stage = _life_stage(token, clause.tokens[place + 1 :], clause)
        for value in [*(implied if token.facet == "animal" else []), *filter(None, [stage])]:
            if not clause.is_question or token in said.cast.tokens:
                yield taste(
                    value, glossary().name(value, detect_language(said.text)), Fact.Stance.IS, quote=said.span(token)
                )


def _life_stage(token: Token, ahead: Sequence[Token], clause: Clause) -> str:
    if token.size and (months := months_of(token.size)) is not None:
        years = months / 12
    elif token.has("unit:y"):
        years = 1  # ขวบกว่า, "a year and a bit"
    elif token.number is not None and not token.size and clause.has("aged", "be"):
        days = int(ahead[0].value_of("period") or 0) if ahead else 0
        if not days and ahead and (not ahead[0].cues or ahead[0].has("counter", "currency")):
            return ""
        years = float(token.number) * (days or 365) / 365
    else:
        return ""
    return "young-animal" if years < 1 else "senior" if years >= SENIOR_PET_YEARS else "adult"


def animals_kept(said: Utterance, clause: Clause) -> Iterator[Statement]:
    """Someone else's pet, or the breed of her own."""
    subject = said.cast.subject[clause]
    if not subject or not said.is_asserted(clause) or clause.is_request or clause.has("not", "stopped", "allergy"):
        return
    last = clause.words[-1]
    if (
        subject.type == Node.Type.PET
        and last.is_plain
        and any(t.has("breed-lead") for t in clause.words[-2:-1])
        and clause.has("be", "facet:animal")
    ):
        yield Statement(Kind.IDENTITY, "breed", last.word, said.span(last), said.span(last))
    for token in clause.of_facet("animal"):
        is_breed = all(glossary().facets[each] != "life-stage" for each in glossary().lineage(token.concept))
        is_breed = is_breed and token.concept != species_of(token.concept)
        if is_breed or (subject.type == Node.Type.PERSON and clause in said.cast.explicit):
            yield Statement(Kind.IDENTITY, "has", token.concept, said.span(token), said.span(token))


def belongings(said: Utterance, clause: Clause) -> Iterator[Statement]:
    if not said.is_asserted(clause) or clause.is_request:
        return
    verb = next((place for place, token in enumerate(clause.tokens) if token.has("has", "stopped")), None)
    kinds = [token for token in clause.of_facet("kind") if token not in said.cast.tokens and not token.has("counter")]
    if verb is None or not kinds:
        return
    kind, label = kinds[0].concept, said.span(kinds[0])
    if clause.has("stopped", "not"):
        if any(fact.slot == "owns" and fact.value == kind for fact in said.known):
            yield retraction("owns", kind, label, label)
    elif clause.has("owns") and clause in said.cast.explicit and not clause.has("everything"):
        yield Statement(Kind.NOTE, "owns", kind, label, label, target=Entity(Node.Type.PRODUCT, name=label))


def instructions(said: Utterance, clause: Clause) -> Iterator[Statement]:
    if not clause.has("answering") or clause.has("not") or said.is_one_off(clause):
        return
    quote = said.span(*clause.words)
    if clause.has("brief"):
        yield Statement(Kind.INSTRUCTION, "length", "brief", quote, quote)
    tongue = next((token.value_of("tongue") for token in clause.tokens if token.has("tongue")), "")
    if tongue and (not clause.is_question or clause.has("habit", "request") or not clause.has("you")):
        yield Statement(Kind.INSTRUCTION, "language", tongue, quote, quote)
