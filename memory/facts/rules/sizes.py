"""Sizes that someone wears, each for its own kind of product."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from language.lexicon import Token, glossary
from language.lexicon.clauses import Clause
from language.lexicon.sizes import system_of
from language.lexicon.window import Window, any_has
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact

# A size for sneakers is a size for all shoes.
SIZED_ALIKE = ("shoes", "bottom", "dress", "outerwear", "top", "base-makeup")
SPOKEN_OF_IN_GENERAL = {"shoes", "top", "trousers", "clothing", "dress", "ring", "bra"}
AGE_SYSTEMS = ("y", "mo")
WORN_SYSTEMS = ("letter", "number", *AGE_SYSTEMS, "range", "code")
SMALLEST_ADULT_SHOE = 35
GUESSED_SCOPES = (("shoes", SMALLEST_ADULT_SHOE, 48), ("bottom", 24, 34))
# A number this near to a known size is a new value of it.
NEAR = 3


def sizes(said: Utterance, clause: Clause) -> Iterator[Statement]:
    worn = [token for token in clause.tokens if token.size and system_of(token.size) in WORN_SYSTEMS]
    if said.is_about_pet(clause):
        worn = [token for token in worn if system_of(token.size) not in (*AGE_SYSTEMS, "range")]
    for token in worn:
        if _is_outdated(clause.around(token), worn):
            continue
        scope, marker = _scope(said, clause, token)
        if _is_stated(said, clause, token, marker):
            yield size_statement(token.size, said.span(token), scope, quote=said.span(token, marker or token))


def size_statement(size: str, label: str, scope: str, quote: str) -> Statement:
    return Statement(Fact.Kind.ATTRIBUTE, f"size-{system_of(size)}", size, label, quote, scope=scope)


def scope_of(kind: str) -> str:
    return next((scope for scope in SIZED_ALIKE if scope in glossary().lineage(kind)), kind)


def _is_outdated(here: Window, worn: list[Token]) -> bool:
    """The M of "from M to L", of "used to be M" and of "L, not M"."""
    nearest_first = list(takewhile(lambda token: token not in worn, reversed(here.behind())))
    is_past = any_has(nearest_first, "past", "not") and not any_has(nearest_first[:3], "now")
    moved_on = here.token is not worn[-1] and any_has(nearest_first, "from")
    return is_past or moved_on or any_has(here.ahead(2), "afterwards", "outgrown")


def _is_stated(said: Utterance, clause: Clause, token: Token, marker: Token | None) -> bool:
    if not said.is_asserted(clause) or clause.has("adds", "cart"):
        return False
    if system_of(token.size) in AGE_SYSTEMS and not said.cast.subject[clause]:
        return False
    if clause.is_request:
        return clause.has("habit") or (said.is_explicit(clause) and _follows_i_wear(clause.around(token)))
    if said.is_explicit(clause) and (clause.has("wears", "be", "body", "size", "uses") or len(clause.words) <= 3):
        return not clause.has("one-off", "takes") or clause.has("wears", "habit")
    if said.is_one_off(clause):
        return False
    is_lasting = clause.has("habit", "wears") or (clause.has("now") and not clause.has("changes"))
    return is_lasting or said.has("remember") or _is_update(said, clause, marker) or _is_remark(said, clause, marker)


def _follows_i_wear(here: Window) -> bool:
    """As in ขอดูเสื้อหน่อยผมใส่ L."""
    match [token for token in here.behind() if not token.has("size", "size-lead")]:
        case [*_, who, verb]:
            return who.has("self") and verb.has("wears")
    return False


def _is_update(said: Utterance, clause: Clause, marker: Token | None) -> bool:
    """As in "change my shoes to 43 now", and ขึ้นเป็นเบอร์ 33 แล้ว."""
    if clause.has("already") and clause.has("size") and clause.has("be", "has") and not clause.has("takes"):
        return any(fact.slot.startswith("size") for fact in said.known_about(said.cast.subject[clause]))
    if marker is None or not clause.has("now") or clause.has("rather"):
        return False
    return any(fact.slot.startswith("size") for fact in said.known)


def _is_remark(said: Utterance, clause: Clause, marker: Token | None) -> bool:
    """A bare "shoe size 42" is told, unless it is part of asking for something."""
    if said.has_request or said.has("at-most", "takes", "changes"):
        return False
    beside = (clause, said.previous(clause), said.following(clause))
    if clause.has("size") and any(each and each.has("uses", "wears") for each in beside):
        return True  # "We use the tape kind. Size S."
    is_general = marker is not None and (marker.has("body") or marker.concept in SPOKEN_OF_IN_GENERAL)
    return is_general and all(kind.concept in SPOKEN_OF_IN_GENERAL for kind in clause.of_facet("kind"))


def _scope(said: Utterance, clause: Clause, token: Token) -> tuple[str, Token | None]:
    """What the size is for, and the word in its clause that says so."""
    marker = _marker(clause.around(token))
    if marker and (marker.has("body") or said.vocabulary.covers(_scope_marked_by(marker))):
        return _scope_marked_by(marker), marker
    return _earlier_scope(said, clause, token) or _guess(said, clause, token), None


def _scope_marked_by(marker: Token) -> str:
    return scope_of(marker.value_of("body") or marker.concept)


def _earlier_scope(said: Utterance, clause: Clause, token: Token) -> str:
    """The first size of a message may be for what an earlier clause named."""
    marker = next((each for other in said.before(clause) for each in reversed(other.tokens) if _is_marker(each)), None)
    if marker is None or any(other.size for other in said.tokens if other.start < token.start):
        return ""
    scope = _scope_marked_by(marker)
    is_lettered_shoe = scope == "shoes" and system_of(token.size) == "letter"
    return scope if said.vocabulary.covers(scope) and not is_lettered_shoe else ""


def _marker(here: Window) -> Token | None:
    """The kind of product or part of the body that a size is for."""
    if here.token.has("body"):
        return here.token
    behind, ahead = _until_size(here.behind()[::-1]), _until_size(here.ahead())
    follows = not here.token.is_thai and any_has(ahead[:2], "in", "for", "body")
    return next(filter(_is_marker, ahead + behind if follows else behind + ahead), None)


def _until_size(tokens: Sequence[Token]) -> list[Token]:
    return list(takewhile(lambda token: not token.size, tokens))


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
    if nearest and abs(float(nearest.value) - number) <= NEAR:
        return nearest.scope
    usual = (scope for scope, low, high in GUESSED_SCOPES if low <= number <= high)
    # A child's 28 is more often a shoe than a waist, so it is left open.
    is_childs = (subject := said.cast.subject[clause]) and "offspring" in glossary().lineage(subject.relation)
    return "" if is_childs and number < SMALLEST_ADULT_SHOE else next(filter(said.vocabulary.covers, usual), "")
