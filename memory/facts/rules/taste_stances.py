"""The lasting stance that a clause takes on a thing. Empty when it takes none, or only for today."""

from language.lexicon import Token
from language.lexicon.clauses import Clause
from language.lexicon.stances import AGAINST, Attitude, attitude_to
from memory.facts.rules.habits import is_own_trait, is_standing, is_usual
from memory.facts.rules.taste_objects import TASTE_FACETS, is_pack_size, is_trait, scale_implied
from memory.facts.rules.utterance import Utterance
from memory.models import Fact

Stance = Fact.Stance


def stance_on(said: Utterance, clause: Clause, token: Token) -> str:
    if clause.has("past") and not clause.has("now", "habit", "likes", "dislikes", "not", "owns"):
        return ""
    attitude = attitude_to(clause.tokens, clause.around(token).place)
    if attitude == Attitude.FINE:
        return Stance.RETRACTS if _was_shunned(said, clause, token) else ""
    if attitude in AGAINST:
        return _against(said, clause, token, attitude)
    if is_trait(token):
        is_over = clause.has("stopped") and not clause.has("now")
        return Stance.IS if not is_over and is_own_trait(said, clause, token) else ""
    return _in_favour(said, clause, token, attitude)


def _was_shunned(said: Utterance, clause: Clause, token: Token) -> bool:
    if token.facet == "substance" and clause.has("allergy"):
        return True
    return any(fact.slot == "avoid" and fact.value in (token.concept, token.word) for fact in said.known)


def _in_favour(said: Utterance, clause: Clause, token: Token, attitude: Attitude) -> str:
    is_a_rule = clause.has("habit") or (clause.has("only") and is_standing(said, clause))
    if clause.has("stopped") or (clause.has("reaction", "allergy") and attitude != Attitude.LIKES):
        return ""
    if (clause.is_request and not is_a_rule) or (is_pack_size(token) and clause.has("weighs")):
        return ""
    if attitude == Attitude.LIKES:
        return Stance.ONLY if clause.has("only") or is_pack_size(token) else Stance.LIKES
    return Stance.ONLY if is_usual(said, clause, token) else ""


def _against(said: Utterance, clause: Clause, token: Token, attitude: Attitude) -> str:
    if is_pack_size(token) or is_trait(token) or scale_implied(token):
        return ""
    standing = is_standing(said, clause)
    if not standing and _is_for_this_order(said, clause):
        return ""
    if attitude == Attitude.WITHOUT:
        lasting = standing or (clause.has("only", "likes", "uses") and not clause.has("more"))
        return Stance.AVOIDS if lasting and token.facet in (*TASTE_FACETS, "") else ""
    return Stance.DISLIKES if attitude == Attitude.DISLIKES else Stance.AVOIDS


def _is_for_this_order(said: Utterance, clause: Clause) -> bool:
    """As in "take out the red one" and "without sugar"."""
    if clause.is_request or (clause.has("removes") and not said.cast.subject[clause]):
        return True
    is_personal = said.is_explicit(clause) or clause.has("uses", "cannot", "dislikes", "likes", "avoids", "shuns")
    return clause.has("takes", "without") and not is_personal
