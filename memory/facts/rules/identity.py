"""Who someone is: a name, a home, a job, and where they are going."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import takewhile

from language.lexicon import Token
from language.lexicon.clauses import ENDINGS, Clause
from language.lexicon.window import any_has, any_of_facet, find
from language.words import fold
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact

PLAN_LASTS = timedelta(days=90)
LONGEST_PHRASE = 5
PHRASE_ENDS = (*ENDINGS, "break", "and", "now", "trailing", "for", "period", "this", "next")
# "I'm Looking", "I'm Japanese".
NOT_NAME_ENDINGS = ("ing", "ed", "ese", "ish")


def names(said: Utterance, clause: Clause) -> Iterator[Statement]:
    run = said.cast.names.get(clause) or _introduction(said, clause)
    if not run or said.is_supposed(clause):
        return
    names_another = said.cast.subject[clause] and said.cast.mentioned
    if names_another or not _names_a_thing(clause, run[0]):
        cue = next((token for token in clause.tokens if token.has("named", "self")), run[0])
        name = said.span(*run)
        yield Statement(Fact.Kind.IDENTITY, "name", fold(name), name, said.span(cue, *run))


def _introduction(said: Utterance, clause: Clause) -> list[Token]:
    """As in "Hi, I'm Ploy"."""
    match [token for token in clause.words if not token.has("greeting")]:
        case [i_am, name] if i_am.has("self") and i_am.has("be") and name.is_plain:
            return [name] if said.span(name).istitle() and not name.word.endswith(NOT_NAME_ENDINGS) else []
    return []


def _names_a_thing(clause: Clause, name: Token) -> bool:
    """ร้านกาแฟชื่อลมหวน names a café, not the speaker."""
    return any(token.is_plain or token.concept or token.has("you") for token in clause.around(name).behind())


def whereabouts(said: Utterance, clause: Clause) -> Iterator[Statement]:
    is_over = clause.has("past") and not clause.has("now")
    if not said.is_asserted(clause) or clause.has("not") or is_over:
        return
    places = clause.of_facet("place")
    if clause.has("lives") or (places and _stays(said, clause)):
        yield from _detail(said, "home", places or _phrase_after(clause, "lives"))
    elif clause.has("works"):
        yield from _detail(said, "employer", _phrase_after(clause, "works"))
    elif clause.has("works-as") or _is_an_occupation(clause):
        yield from _detail(said, "job", clause.of_facet("occupation") or _phrase_after(clause, "works-as"))
    elif clause.has("goes"):
        end = said.expires_at or said.said_at + PLAN_LASTS
        for plan in _detail(said, "plan", places or _proper_name_after(said, clause, "goes")):
            yield replace(plan, kind=Fact.Kind.TEMPORARY, expires_at=end)


def _stays(said: Utterance, clause: Clause) -> bool:
    """As in ผมอยู่เชียงใหม่."""
    return clause.has("stays") and not clause.has("works") and said.is_explicit(clause)


def _is_an_occupation(clause: Clause) -> bool:
    """As in "I'm a nurse"."""
    jobs = clause.of_facet("occupation")
    return bool(jobs) and any_has(clause.around(jobs[0]).behind(), "be") and not clause.is_request


def _detail(said: Utterance, slot: str, run: Sequence[Token]) -> Iterator[Statement]:
    if not run:
        return
    is_known = all(token.concept for token in run)
    label = said.span(run[-1]) if is_known else said.span(*run)
    yield Statement(Fact.Kind.IDENTITY, slot, run[-1].concept if is_known else fold(label), label, label)


def _phrase_after(clause: Clause, cue: str) -> list[Token]:
    verb = find(clause.tokens, cue)
    rest = [token for token in verb.ahead() if not token.has("size-lead")] if verb else []
    run = list(takewhile(lambda token: not token.has(*PHRASE_ENDS), rest[:LONGEST_PHRASE]))
    return run if run and run[0].is_plain and not any_of_facet(run, "kind", "pick") else []


def _proper_name_after(said: Utterance, clause: Clause, cue: str) -> list[Token]:
    return [token for token in _phrase_after(clause, cue)[:1] if said.span(token).istitle()]
