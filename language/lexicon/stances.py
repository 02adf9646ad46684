"""What a clause says about each thing in it: liked, shunned, a danger, or merely named."""

from collections.abc import Sequence
from enum import StrEnum

from language.lexicon.tokens import Token


class Attitude(StrEnum):
    NAMED = "named"
    LIKES = "likes"
    DISLIKES = "dislikes"
    AVOIDS = "avoids"
    ALLERGIC = "allergic"
    # "No sugar": left out, with nothing to say whether just today or always.
    WITHOUT = "without"
    # "White is fine", "I'm not allergic to wool".
    FINE = "fine"


AGAINST = (Attitude.DISLIKES, Attitude.AVOIDS, Attitude.ALLERGIC, Attitude.WITHOUT)


def attitude_to(tokens: Sequence[Token], place: int) -> Attitude:
    """The cue before a thing decides; failing that the one after it, as in "nut allergy" and กินกุ้งไม่ได้."""
    if any(token.has("free") for token in tokens[place + 1 : place + 2]):
        return Attitude.WITHOUT
    before = _read(tokens[:place])
    if before == Attitude.WITHOUT and tokens[place].facet == "substance" and _abstains(tokens[:place]):
        return Attitude.AVOIDS
    following = _up_to_next_thing(tokens[place + 1 :])
    after = _read(following, afterwards=True) if following is not None else Attitude.NAMED
    if before in (Attitude.WITHOUT, Attitude.AVOIDS) and after == Attitude.ALLERGIC:
        return Attitude.FINE if before == Attitude.WITHOUT else after
    return after if before == Attitude.NAMED else before


def _abstains(lead: Sequence[Token]) -> bool:
    """ "I don't have alcohol"."""
    return len(lead) == 3 and lead[0].has("self", "they") and lead[1].has("not") and lead[2].has("has") and not lead[2].is_thai


def _up_to_next_thing(tokens: Sequence[Token]) -> Sequence[Token] | None:
    """What follows a thing and the list it is in; None when those words are about the next thing instead."""
    start = next((n for n, token in enumerate(tokens) if not token.concept and not token.has("and", "comma")), 0)
    rest = tokens[start:]
    about_another = any(t.size or t.facet not in ("", "need", "kin", "animal", "kind") for t in rest)
    return None if about_another else rest


def _read(tokens: Sequence[Token], afterwards: bool = False) -> Attitude:
    attitude, negated_at = Attitude.NAMED, None
    for place, token in enumerate(tokens):
        negated = negated_at is not None and all(_is_light(each) for each in tokens[negated_at + 1 : place])
        if afterwards and token.has("afterwards", "cannot") and attitude == Attitude.NAMED:
            attitude = Attitude.DISLIKES if token.has("dislikes") else Attitude.AVOIDS
        elif token.has("allergy"):
            denied = negated and negated_at is not None and not _is_cannot(tokens[negated_at])
            attitude = Attitude.FINE if denied or attitude == Attitude.FINE else Attitude.ALLERGIC
        elif token.has("dislikes", "avoids"):
            shunned = Attitude.DISLIKES if token.has("dislikes") else Attitude.AVOIDS
            attitude = Attitude.FINE if negated and not token.has("not") else shunned
        elif token.has("fine") and not any(each.has("only") for each in tokens[place + 1 : place + 2]):
            attitude = Attitude.AVOIDS if negated else Attitude.FINE
        elif token.has("likes"):
            attitude = Attitude.DISLIKES if negated else Attitude.LIKES
        elif negated and _is_use(token, tokens[negated_at or 0]):
            attitude = Attitude.AVOIDS
        elif token.has("not", "without"):
            attitude = _after_negation(token, attitude, afterwards)
        elif (token.has("only", "now") and not negated and attitude in (Attitude.WITHOUT, Attitude.FINE)) or (
            attitude == Attitude.WITHOUT and token.has("request", "for", "at-most", "over") and not negated
        ):
            attitude = Attitude.NAMED
        if token.has("not"):
            negated_at = place
    return attitude


def _after_negation(token: Token, attitude: Attitude, afterwards: bool) -> Attitude:
    if token.has("shuns"):
        return Attitude.AVOIDS
    if attitude == Attitude.ALLERGIC and not afterwards:
        return Attitude.FINE  # Allergic to peanuts, not almonds.
    return attitude if afterwards else Attitude.WITHOUT


def _is_use(token: Token, negation: Token) -> bool:
    """ "Can't have milk" avoids milk, while "don't have a grinder" only lacks one."""
    return token.has("uses") or (token.has("has") and negation.has("cannot"))


def _is_cannot(token: Token) -> bool:
    """ไม่ได้ is "cannot" after a verb, and "did not" before one."""
    return token.has("cannot") and not token.has("afterwards")


def _is_light(token: Token) -> bool:
    return token.has("filler", "habit", "self", "be", "has", "size-lead", "request", "everything") and not token.concept
