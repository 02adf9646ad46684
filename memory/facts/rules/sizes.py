"""Sizes that someone wears, each for its own kind of product."""

from collections.abc import Iterator

from language.lexicon import Token, glossary
from language.lexicon.clauses import Clause
from language.lexicon.sizes import system_of
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact, Node

# A size for sneakers is a size for all shoes.
SIZED_ALIKE = ("shoes", "bottom", "dress", "outerwear", "top", "base-makeup")
SPOKEN_OF_IN_GENERAL = {"shoes", "top", "trousers", "clothing", "dress", "ring", "bra"}
WORN_SYSTEMS = ("letter", "number", "y", "mo", "range", "code")
GUESSED_SCOPES = (("shoes", 35, 48), ("bottom", 24, 34))


def sizes(said: Utterance, clause: Clause) -> Iterator[Statement]:
    subject = said.cast.subject[clause]
    worn = [token for token in clause.tokens if token.size and system_of(token.size) in WORN_SYSTEMS]
    if subject and subject.type == Node.Type.PET:
        worn = [token for token in worn if system_of(token.size) not in ("y", "mo", "range")]
    for token in _latest(clause, worn):
        scope, marker = _scope(said, clause, token)
        if _is_stated(said, clause, token, marker):
            label = said.span(token)
            yield size_statement(token.size, label, scope, quote=said.span(token, marker or token))


def size_statement(size: str, label: str, scope: str, quote: str) -> Statement:
    return Statement(Fact.Kind.ATTRIBUTE, f"size-{system_of(size)}", size, label, quote, scope=scope)


def scope_of(kind: str) -> str:
    return next((scope for scope in SIZED_ALIKE if scope in glossary().lineage(kind)), kind)


def _latest(clause: Clause, worn: list[Token]) -> list[Token]:
    """Without the M of "from M to L", of "used to be M" and of "L, not M"."""
    kept = []
    for token in worn:
        place = clause.tokens.index(token)
        since = max((clause.tokens.index(other) + 1 for other in worn if other.start < token.start), default=0)
        lead, trail = clause.tokens[since:place], clause.tokens[place + 1 : place + 3]
        outdated = any(each.has("past", "not") for each in lead) and not any(each.has("now") for each in lead[-3:])
        moved_on = token is not worn[-1] and any(each.has("from") for each in lead)
        if not outdated and not moved_on and not any(each.has("afterwards", "outgrown") for each in trail):
            kept.append(token)
    return kept


def _is_stated(said: Utterance, clause: Clause, token: Token, marker: Token | None) -> bool:
    if not said.is_asserted(clause) or clause.has("adds", "cart"):
        return False
    is_age = system_of(token.size) in ("y", "mo")
    if is_age and not said.cast.subject[clause]:
        return False
    lead = clause.tokens[: clause.tokens.index(token)]
    if clause.is_request:
        return clause.has("habit") or (clause in said.cast.explicit and _is_worn_in_request(lead))
    if clause in said.cast.explicit and (clause.has("wears", "be", "body", "size", "uses") or len(clause.words) <= 3):
        return not clause.has("one-off", "takes") or clause.has("wears", "habit")
    if said.is_one_off(clause):
        return False
    if clause.has("habit", "wears") or (clause.has("now") and not clause.has("changes")) or said.has("remember"):
        return True
    # A bare "shoe size 42" is told, unless it is part of asking for something.
    shopping = any(other.is_request or other.has("at-most", "takes", "changes") for other in said.clauses)
    general = marker is not None and (marker.has("body") or marker.concept in SPOKEN_OF_IN_GENERAL)
    if clause.has("size") and not shopping and any(c.has("uses", "wears") for c in [clause, *said.before(clause)[:1]]):
        return True  # "We use the tape kind. Size S."
    changed = clause.has("now") and marker is not None and any(f.slot.startswith("size") for f in said.known)
    specific = any(kind.concept not in SPOKEN_OF_IN_GENERAL for kind in clause.of_facet("kind"))
    return (general and not specific and not shopping) or (changed and not clause.has("rather"))


def _is_worn_in_request(lead: list[Token]) -> bool:
    """ "ขอดูเสื้อหน่อยผมใส่ L"."""
    last = [token for token in lead if not token.has("size", "size-lead")][-2:]
    return len(last) == 2 and last[0].has("self") and last[1].has("wears")


def _scope(said: Utterance, clause: Clause, token: Token) -> tuple[str, Token | None]:
    marker = _marker(clause, token)
    if marker and (marker.has("body") or said.vocabulary.covers(scope_of(marker.concept))):
        return scope_of(marker.value_of("body") or marker.concept), marker
    earlier = next((t for other in said.before(clause) for t in reversed(other.tokens) if _is_marker(t)), None)
    system = system_of(token.size)
    if (
        earlier
        and said.vocabulary.covers(scope_of(earlier.value_of("body") or earlier.concept))
        and not any(other.size for other in said.tokens if other.start < token.start)
    ):
        scope = scope_of(earlier.value_of("body") or earlier.concept)
        if system != "letter" or scope != "shoes":
            return scope, None
    return _guess(said, clause, token), None


def _marker(clause: Clause, token: Token) -> Token | None:
    """The kind of product or part of the body that a size is for."""
    if token.has("body"):
        return token
    place = clause.tokens.index(token)
    behind, ahead = _until_size(clause.tokens[:place][::-1]), _until_size(clause.tokens[place + 1 :])
    follows = not token.is_thai and any(each.has("in", "for", "body") for each in ahead[:2])
    candidates = [each for each in (ahead + behind if follows else behind + ahead) if _is_marker(each)]
    return next(iter(candidates), None)


def _until_size(tokens: list[Token]) -> list[Token]:
    return tokens[: next((place for place, token in enumerate(tokens) if token.size), len(tokens))]


def _is_marker(token: Token) -> bool:
    return token.has("body") or token.facet == "kind"


def _guess(said: Utterance, clause: Clause, token: Token) -> str:
    """With no product named, it is the size that was known, or what the number is usual for."""
    slot = f"size-{system_of(token.size)}"
    known = [fact for fact in said.known_about(said.cast.subject[clause]) if fact.slot == slot]
    if slot != "size-number":
        return known[0].scope if len({fact.scope for fact in known}) == 1 and clause.has("now") else ""
    number = float(token.size)
    nearest = min(known, key=lambda fact: abs(float(fact.value) - number), default=None)
    if nearest and abs(float(nearest.value) - number) <= 3:
        return nearest.scope
    return next((scope for scope, low, high in GUESSED_SCOPES if low <= number <= high), "")
