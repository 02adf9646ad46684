"""Whether a thing named with no word of liking is her usual one, or a trait of hers, and not just today's wish."""

from language.lexicon import Token
from language.lexicon.clauses import Clause
from language.lexicon.concepts import is_scale
from language.lexicon.window import any_has
from memory.facts.rules.taste_objects import is_pack_size, is_shade, scale_implied
from memory.facts.rules.utterance import Utterance

TRAIT_CUES = ("be", "has", "uses", "now", "habit", "here", "likes", "only", "corrects")


def is_standing(said: Utterance, clause: Clause) -> bool:
    """Said to hold beyond today."""
    return clause.has("habit") or said.expires_at is not None or said.has("remember")


def is_own_trait(said: Utterance, clause: Clause, token: Token) -> bool:
    """As in "I have oily skin" and "for my oily skin", but not "a toner for oily skin" or "USB-C cable, 2m"."""
    here = clause.around(token)
    is_purpose = any(each.has("for") and not each.has("of") for each in here.behind(3))
    if clause.is_request or (is_purpose and not clause.has("habit")):
        return here[-1].has("my", "self") or clause.has("habit")
    if said.is_explicit(clause) or clause.has(*TRAIT_CUES):
        is_choosing = clause.has("takes") and said.has("changes", "rather", "adds")
        return clause.has("habit", "wears") or not is_choosing
    # "Paperbacks fall apart" is a remark; "King bed" is all that she has to say.
    return not _is_a_search(said) and sum(each.is_plain for each in clause.tokens) <= 1


def _is_a_search(said: Utterance) -> bool:
    if said.has_request or said.has("at-most"):
        return True
    impersonal = (clause for clause in said.clauses if not said.is_explicit(clause))
    return any(said.vocabulary.sells(kind.concept) for clause in impersonal for kind in clause.of_facet("kind"))


def is_usual(said: Utterance, clause: Clause, token: Token) -> bool:
    if _is_variant(said, clause, token):
        return _is_usual_variant(said, clause, token)
    is_mere_kind = token.facet == "kind" and not scale_implied(token)
    if is_mere_kind or not (token.concept or token.size):
        return clause.has("facet") or (clause.has("uses") and clause.has("only", "habit"))
    return (
        _is_habitual(said, clause, token)
        or _insists(said, clause, token)
        or _has_switched(said, clause)
        or _is_practised(said, clause, token)
    )


def _is_variant(said: Utterance, clause: Clause, token: Token) -> bool:
    """One of the shop's options or shades, unless it describes a thing that is not sold."""
    is_option = token.facet in ("colour", "substance", "feature") and said.vocabulary.is_option(token)
    if not is_option and not is_shade(said, clause, token):
        return False
    after = clause.around(token)[1]
    return not (after.is_plain and after.start == token.end + 1) or said.vocabulary.is_named(after.word)


def _is_usual_variant(said: Utterance, clause: Clause, token: Token) -> bool:
    lead = clause.around(token).behind()
    wears_it = any_has(lead, "uses") and not clause.has("for") and not _is_ordering(said, clause)
    is_of_herself = any_has(lead, "self") or (clause.has("my") and clause.has("everything"))
    is_it = is_of_herself and clause.has("be") and not clause.has("points")  # "I'm Sand"
    names_her_shade = clause.has("facet") and not said.has_request
    if wears_it or is_it or names_her_shade or clause.has("only"):
        return True
    return _is_habitual(said, clause, token) or _has_switched(said, clause)


def _is_habitual(said: Utterance, clause: Clause, token: Token) -> bool:
    if clause.has("habit") or (is_standing(said, clause) and not clause.has("one-off")):
        return True
    by_portion = clause.has("portion") and clause.has("uses") and said.is_explicit(clause)
    return by_portion or _continues_habit(said, clause, token)


def _continues_habit(said: Utterance, clause: Clause, token: Token) -> bool:
    """In "I only buy light roast, whole bean", the habit goes on into a clause that merely adds to it."""
    if not (is_scale(token.facet) or token.size) or clause.has("not") or any(each.is_plain for each in clause.tokens):
        return False
    previous = said.previous(clause)
    if previous is None or previous.has("stop") or previous.is_request:
        return False
    return previous.has("habit", "now", "only")


def _insists(said: Utterance, clause: Clause, token: Token) -> bool:
    """As in "I only wear linen". A "must" says less, since it may be of one purchase."""
    if not clause.has("only"):
        return False
    if clause.has("uses"):
        return True
    is_her_own = said.is_explicit(clause) or not said.has_request
    return is_her_own and (not clause.has("must") or clause.has("habit") or is_scale(token.facet))


def _has_switched(said: Utterance, clause: Clause) -> bool:
    """As in "decaf from now on"."""
    return clause.has("now") and not clause.has("rather") and not said.has_request


def _is_practised(said: Utterance, clause: Clause, token: Token) -> bool:
    """As in "I drink dark roast" and "I buy the 1 kg bag"."""
    if is_pack_size(token):
        return said.is_explicit(clause) and clause.has("buys")
    on_scale = is_scale(token.facet) or bool(scale_implied(token)) or clause.has("facet")
    return on_scale and clause.has("uses", "be", "has") and not _is_ordering(said, clause)


def _is_ordering(said: Utterance, clause: Clause) -> bool:
    return clause.has("takes") and not said.is_explicit(clause)
