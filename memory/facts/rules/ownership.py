"""Whose child or animal a word is, going by the words around it."""

from language.lexicon.clauses import VERBS, Clause
from language.lexicon.concepts import BEINGS
from language.lexicon.window import Window, any_has, any_of_facet

CLAIM_REACH = 5
OPENING_WORDS = ("stop", "title", "they", "break", "now", "for-now", "habit", "the", "filler")


def is_possessive(here: Window) -> bool:
    """The "my" of "my brother", and the ผม of หมาผม."""
    token = here.token
    if token.is_thai:
        return here[-1].facet in BEINGS and not token.spaced and not token.has("alone")
    return token.has("my") and any_of_facet(here.ahead(3), *BEINGS, "audience")


def is_claimed(here: Window) -> bool:
    """As in "my cat", "we adopted a 3 month old kitten", หมาผม and เลี้ยงแมว."""
    if _describes_a_thing(here):
        return False
    if here[1].has("named") or (here.token.is_thai and here[1].has("self", "my")):
        return True
    for token in reversed(here.behind(CLAIM_REACH)):
        if token.has("my") or (token.has("has") and not token.has("request")):
            # มีแมวไหม asks what the shop has.
            return not (token.is_thai and any_has([here.token, *here.ahead()], "question"))
        if token.facet == "kind" or token.has("for", "stop", "request", "someone", *VERBS):
            break
    return False


def is_actor(here: Window, clause: Clause) -> bool:
    """People leave out the "my" when they open with their pet: "แมวเพิ่งถอนฟัน", "dog won't eat"."""
    if here.token.is_plural or _describes_a_thing(here):
        return False
    opens = all(token.has(*OPENING_WORDS) for token in here.behind())
    return opens and not clause.is_question and len(clause.words) > 2


def is_told_of(here: Window, clause: Clause) -> bool:
    """One animal, in a clause that neither shops nor speaks of anyone else."""
    if clause.is_request or clause.is_question or clause.has("someone", "for", "not"):
        return False
    return not clause.of_facet("kind", "kin") and not here.token.is_plural


def is_pet_of_kin(here: Window) -> bool:
    """As in "my sister's dog" and หมาของแม่."""
    return any_of_facet(here.ahead(2) if here.token.is_thai else here.behind(1), "kin")


def is_kin_of_another(here: Window, *, someone_in_focus: bool) -> bool:
    """As in "my sister's baby", ลูกพี่สาว and ลูกเขา."""
    token = here.token
    if token.facet not in ("kin", "audience") or token.has("title"):
        return False
    if not token.is_thai:
        return here[-1].facet == "kin"
    owner = here[1]
    is_pronoun = someone_in_focus and owner.has("they") and not owner.has("title")
    return not owner.spaced and (owner.facet == "kin" or is_pronoun)


def _describes_a_thing(here: Window) -> bool:
    """Neither "cat food" nor ลายแมว is anyone."""
    before, after = here[-1], here[1]
    if here.token.is_thai:
        qualifies = not here.token.spaced and (before.facet == "kind" or before.has("facet"))
        return qualifies and not after.has("self", "my")
    is_a_name = after.capitalised and here[2].has(*VERBS)
    if is_a_name or after.has(*VERBS, "stop", "pause", "and"):
        return False
    return any_of_facet(here.ahead(2), "kind")
