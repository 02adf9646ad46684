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
    return (
        len(lead) == 3
        and lead[0].has("self", "they")
        and lead[1].has("not")
        and lead[2].has("has")
        and not lead[2].is_thai
    )


def _up_to_next_thing(tokens: Sequence[Token]) -> Sequence[Token] | None:
    """What follows a thing and the list it is in; None when those words are about the next thing instead."""
    start = next((n for n, token in enumerate(tokens) if not token.concept and not token.has("and", "comma")), 0)
    rest = tokens[start:]
    about_another = any(t.size or t.facet not in ("", "need", "kin", "animal", "kind") for t in rest)
    return None if about_another else rest


def _read(tokens: Sequence[Token], afterwards: bool = False) -> Attitude:
    attitude, negation = Attitude.NAMED, None
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if afterwards and token.has("afterwards", "cannot") and attitude == Attitude.NAMED:
            attitude = Attitude.DISLIKES if token.has("dislikes") else Attitude.AVOIDS
        elif stated := _stated_by(token, following, negation, attitude):
            attitude = stated
        elif token.has("not", "without"):
            attitude = _after_negation(token, attitude, afterwards)
        elif not negation and not afterwards and _starts_afresh(token, attitude):
            attitude = Attitude.NAMED
        # A negation reaches over small words: "I don't really like".
        negation = token if token.has("not") else negation if _is_light(token) else None
    return attitude


def _stated_by(token: Token, following: Token | None, negation: Token | None, so_far: Attitude) -> Attitude | None:
    if token.has("allergy"):
        is_denied = negation is not None and not _is_cannot(negation)
        return Attitude.FINE if is_denied or so_far == Attitude.FINE else Attitude.ALLERGIC
    if token.has("dislikes", "avoids"):
        if negation and not token.has("not"):
            return Attitude.FINE
        return Attitude.DISLIKES if token.has("dislikes") else Attitude.AVOIDS
    if token.has("fine") and not (following and following.has("only")):
        return Attitude.AVOIDS if negation else Attitude.FINE
    if token.has("likes"):
        return Attitude.DISLIKES if negation else Attitude.LIKES
    return Attitude.AVOIDS if negation and _is_use(token, negation) else None


def _starts_afresh(token: Token, attitude: Attitude) -> bool:
    """In "no sugar, only honey", the honey is wanted."""
    if attitude == Attitude.WITHOUT:
        return token.has("only", "now", "request", "for", "at-most", "over")
    return attitude == Attitude.FINE and token.has("only", "now")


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
