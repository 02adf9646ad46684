"""What a clause says about each thing in it: liked, shunned, a danger, or merely named."""

from collections.abc import Sequence
from enum import StrEnum

from language.lexicon.tokens import Token
from language.lexicon.window import Window, windows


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
    here = Window(tokens, place)
    if here[1].has("free"):
        return Attitude.WITHOUT
    if here.token.facet == "substance" and here[-1].has("abstains") and here[-2].number is None:
        return Attitude.AVOIDS  # "Off dairy", unlike "20% off honey".
    before = _read(here.behind())
    if before == Attitude.WITHOUT and here.token.facet == "substance" and _abstains(here.behind()):
        return Attitude.AVOIDS
    following = _up_to_next_thing(here.ahead())
    after = _read(following, afterwards=True) if following is not None else Attitude.NAMED
    if before in (Attitude.WITHOUT, Attitude.AVOIDS) and after == Attitude.ALLERGIC:
        return Attitude.FINE if before == Attitude.WITHOUT else after
    return after if before == Attitude.NAMED else before


def _abstains(lead: Sequence[Token]) -> bool:
    """As in "I don't have alcohol"."""
    match lead:
        case [who, negation, verb]:
            return who.has("self", "they") and negation.has("not") and verb.has("has") and not verb.is_thai
    return False


def _up_to_next_thing(tokens: Sequence[Token]) -> Sequence[Token] | None:
    """What follows a thing and the list it is in; None when those words are about the next thing instead."""
    start = next((n for n, token in enumerate(tokens) if not token.concept and not token.has("and", "comma")), 0)
    rest = tokens[start:]
    about_another = any(t.size or t.facet not in ("", "need", "kin", "animal", "kind") for t in rest)
    return None if about_another else rest


def _read(tokens: Sequence[Token], *, afterwards: bool = False) -> Attitude:
    attitude, negation = Attitude.NAMED, None
    for here in windows(tokens):
        token = here.token
        if afterwards and token.has("afterwards", "cannot") and attitude == Attitude.NAMED:
            attitude = Attitude.DISLIKES if token.has("dislikes") else Attitude.AVOIDS
        elif stated := _stated_by(token, here[1], negation, attitude):
            attitude = stated
        elif token.has("not", "without"):
            attitude = _after_negation(token, attitude, afterwards)
        elif not negation and not afterwards and _starts_afresh(token, attitude):
            attitude = Attitude.NAMED
        if token.has("not"):
            negation = token
        elif not _is_light(token):
            negation = None
    return attitude


def _stated_by(token: Token, following: Token, negation: Token | None, so_far: Attitude) -> Attitude | None:
    if token.has("allergy"):
        is_denied = negation is not None and not _is_cannot(negation) and not following.has("only")
        return Attitude.FINE if is_denied or so_far == Attitude.FINE else Attitude.ALLERGIC
    if token.has("dislikes", "avoids"):
        if negation and not token.has("not"):
            return Attitude.FINE
        return Attitude.DISLIKES if token.has("dislikes") else Attitude.AVOIDS
    if token.has("fine") and not following.has("only"):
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
    """One who "can't have milk" avoids milk, while "don't have a grinder" only lacks one."""
    return token.has("uses") or (token.has("has") and negation.has("cannot"))


def _is_cannot(token: Token) -> bool:
    """ไม่ได้ is "cannot" after a verb, and "did not" before one."""
    return token.has("cannot") and not token.has("afterwards")


def _is_light(token: Token) -> bool:
    """A negation reaches over small words: "I don't really like"."""
    return token.has("filler", "habit", "self", "be", "has", "size-lead", "request", "everything") and not token.concept
