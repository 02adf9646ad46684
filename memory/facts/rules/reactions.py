"""Finding the thing that did the harm, when she does not say "allergic to" it."""

from language.lexicon import Token
from language.lexicon.clauses import Clause
from language.lexicon.stances import AGAINST, Attitude, attitude_to
from language.lexicon.window import Window, any_has
from memory.facts.rules.utterance import Utterance

LOOK_BACK = 3


def blamed(said: Utterance, clause: Clause, cue: Window) -> list[Token]:
    """The wool of "wool gives me a rash", or what an earlier clause named."""
    if _seeks_relief(clause, cue):
        return []
    if culprits := [token for token in _suspects(clause, clause) if _is_linked(said, clause, cue, token)]:
        return culprits
    for distance, earlier in enumerate(said.before(clause)[:LOOK_BACK]):
        if suspects := _suspects(earlier, clause):
            return [token for token in suspects if _is_referred_to(earlier, token, clause, is_next=not distance)]
    return _named_afterwards(said, clause)


def _seeks_relief(clause: Clause, cue: Window) -> bool:
    """As in "aloe for itchy skin" and "ginger helps when I feel sick"."""
    return not clause.has("allergy") and (any_has(cue.behind(), "relieves") or any_has(cue.behind(2), "for"))


def _suspects(clause: Clause, harm: Clause) -> list[Token]:
    """A thing that she likes can still be the "it" that harms."""
    cleared = [Attitude.FINE] if harm.has("allergy", "points") or clause is harm else [Attitude.FINE, Attitude.LIKES]
    if clause is not harm and harm.has("allergy") and harm.has("points", "causes"):
        cleared = []  # "I can eat nuts, it's my husband who's allergic to them."
    return [
        token
        for place, token in enumerate(clause.tokens)
        if token.facet == "substance" and attitude_to(clause.tokens, place) not in cleared
    ]


def _is_linked(said: Utterance, clause: Clause, cue: Window, token: Token) -> bool:
    """Unlike the words of a search, such as "oat shampoo itchy dog"."""
    if clause.has("allergy"):
        return True
    start, end = sorted([token.start, cue.token.start])
    between = [each for each in clause.tokens if start < each.start < end]
    if token.start > cue.token.start:
        return any_has(between, "causes", "for", "uses", "be")
    if any_has(clause.around(token).behind(), "likes") or any(map(_denies_effect, between)):
        return False
    is_a_sentence = len(clause.words) > 3 and not clause.is_request and not clause.of_facet("kind")
    return is_a_sentence or clause.has("causes", "self", "my", "they") or bool(said.previous(clause))


def _denies_effect(token: Token) -> bool:
    return token.has("not") and not token.has("cannot")


def _is_referred_to(earlier: Clause, token: Token, harm: Clause, *, is_next: bool) -> bool:
    if attitude_to(earlier.tokens, earlier.around(token).place) in AGAINST:
        return True
    is_use_told = harm.has("causes") and harm.has("uses")  # กินแล้ว, "when I eat"
    if earlier.is_question and not earlier.has("looks-back"):
        # "Does this have sesame? I'm allergic" asks what is in a thing; "any aloe? I have allergies" asks for some.
        return is_use_told or harm.has("points") or (harm.has("allergy") and _asks_what_is_in(earlier, token))
    if earlier.is_request and not harm.has("allergy"):
        return harm.has("points") and harm.has("causes")
    is_bare = all(each.concept or each.has("and", "comma", "points", "filler") for each in earlier.words)
    follows_from = harm.tokens[0].has("plain-and")  # "One bite of crab and I swell up."
    is_said_of_it = harm.has("allergy", "points") or is_use_told
    return is_said_of_it or is_bare or (is_next and (earlier.has("uses", "causes", "tried") or follows_from))


def _asks_what_is_in(question: Clause, token: Token) -> bool:
    lead = question.around(token).behind()
    return any_has(lead, "points", "contains") or any(each.facet == "kind" for each in lead)


def _named_afterwards(said: Utterance, clause: Clause) -> list[Token]:
    """As in "I got my patch test back and it's lanolin", and เข้าไอซียูเพราะกุ้ง."""
    later = said.following(clause)
    if later is None or later.is_request or later.is_question or later.has("likes", "fine", "self"):
        return []
    gives_the_cause = later.tokens[0].has("causes") or (clause.has("allergy") and later.has("be"))
    return _suspects(later, later) if gives_the_cause else []
