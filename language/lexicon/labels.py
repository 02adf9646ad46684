"""Reading a product's own words: what it is, what is in it, and what it says it is free of."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from language.lexicon.concepts import BEINGS, glossary, is_scale, languages
from language.lexicon.scanning import scan
from language.lexicon.tokens import Token
from language.lexicon.window import Window, any_has, windows

LONGEST_LIST, LONGEST_PHRASE = 23, 8
# Thai names a variety as "the sort that is…", which a list of options leaves out.
SORT_OF = "แบบ"


def heads(tokens: Sequence[Token], *, name_of_product: bool = False) -> list[Token]:
    """The kinds that a phrase is, not those that describe it: a shirt dress is a dress, and so is เดรสเชิ้ต."""
    found: list[Token] = []
    last: Token | None = None
    in_context = False
    for here in windows(tokens):
        token = here.token
        if in_context and not last and token.spaced:
            in_context = False
        if last and _ends_phrase(token, last):
            last, in_context = None, False
        elif last and token.has("and") and not token.has("context"):
            last = None
        elif (last and token.has("context")) or (name_of_product and token is not tokens[0] and _tells_use(token)):
            in_context = True
        if name_of_product and token.facet == "kind" and (here[-1].has("model") or _follows_another_head(here)):
            continue
        if token.facet != "kind" or in_context or (last and token.is_thai) or only_says_what_for(here):
            continue
        if last:
            found.pop()
        found.append(last := token)
    return found


def _follows_another_head(here: Window) -> bool:
    """Thai puts the main noun first, so รางโทรศัพท์ is a duct and no phone, though the glossary lacks ราง."""
    before = here[-1]
    opens_phrase = here.place == 1 or before.spaced
    return before.is_plain and before.is_thai and opens_phrase and not here.token.spaced and not _is_food(here.token)


def _is_food(token: Token) -> bool:
    return not glossary().lineage(token.concept).isdisjoint({"food", "drink"})


def only_says_what_for(here: Window) -> bool:
    """The laptop of "laptop stand", and the รองเท้า of ชั้นวางรองเท้า."""
    if here.token.is_thai:
        return (
            here[-1].has("accessory") and not here.token.spaced and not (_is_food(here.token) and here[-1].has("part"))
        )
    return here[1].has("accessory")


def head_word(title: Sequence[Token]) -> list[Token]:
    """The word for the thing, in the glossary or not: the first in Thai, the last of the first phrase in English."""
    thai = [token for token in title if token.is_thai and token.number is None and not token.size]
    phrase = list(takewhile(lambda token: not token.has("pause", "stop", "context"), title))
    nouns = [token for token in phrase if token.word.isascii() and token.word[-1].isalpha() and len(token.word) > 2]
    nouns = [
        token for token in nouns if token.facet in ("", "kind", "substance") and not token.has("letter", "unit", "code")
    ]
    return thai[:1] + (nouns[-1:] if not thai or (nouns and nouns[-1].start > thai[0].start) else [])


def read_as(facet: str, value: str, *, heading: str = "") -> set[str]:
    """Under "Grind", "Filter" is a filter grind; under สี, น้ำตาล is brown and not sugar."""
    names = [name for language in languages() for name in glossary().facet_names[language].get(facet, [])]
    names += [heading, SORT_OF, *(name.removesuffix(" type").removesuffix(" level") for name in names)]
    values = (value, value.removesuffix("s"))
    texts = [text for name in filter(None, names) for each in values for text in (f"{each} {name}", name + each)]
    tokens = [token for text in dict.fromkeys(texts) for token in scan(text, typos=False) if token.concept]
    fits_any = bool(heading) and not is_scale(facet) and facet != "colour"
    return {token.concept for token in tokens if token.facet == facet or (fits_any and is_scale(token.facet))}


def unsuited(tokens: Sequence[Token]) -> list[Token]:
    """What a label says that the product is not for: "not for oily skin", "ใช้กับเตาแม่เหล็กไฟฟ้าไม่ได้"."""
    found: list[Token] = []
    for here in windows(tokens):
        phrase = list(takewhile(_is_within_phrase, here.ahead(LONGEST_PHRASE)))
        if here.token.has("not-for"):
            found += phrase
        elif here.token.has("used-with") and any_has(phrase, "cannot"):
            found += takewhile(lambda token: not token.has("cannot"), phrase)
    return [token for token in found if token.concept or token.is_plain]


def _is_within_phrase(token: Token) -> bool:
    return not token.has("stop", "pause", "break") and not (token.is_thai and token.spaced and not token.has("and"))


def _ends_phrase(token: Token, head: Token) -> bool:
    changes_script = token.word[0].isalpha() and token.is_thai != head.is_thai
    return token.has("pause", "stop") or changes_script


def _tells_use(token: Token) -> bool:
    """The ใส่ of กล่องใส่รองเท้า, a box for shoes."""
    return token.is_thai and token.has("uses") and not token.spaced


def denied(tokens: Sequence[Token]) -> set[Token]:
    """The things that a label rules out. In doubt a thing is not denied, so that an allergen is never missed."""
    return {token for here in windows(tokens) if here.token.cues for token in _denied_by(here)}


def _denied_by(here: Window) -> Iterator[Token]:
    cue = here.token
    if (cue.has("not") and here[2].has("free")) or (cue.has("free") and here[-2].has("not")):
        return  # "Not gluten-free"
    if cue.has("without") or (cue.has("allergy") and _is_meant_for(here)):
        yield from _listed(here.ahead(LONGEST_LIST))
    elif cue.has("free", "removed") or (cue.has("afterwards") and here[-1].facet != "substance"):
        yield from here.behind(1)
    if cue.has("allergy") and not cue.is_thai and _is_allergen_catered_for(here.moved(-1)):
        yield here[-1]


def _is_allergen_catered_for(here: Window) -> bool:
    """The chicken of "for dogs with a chicken allergy", and not the dogs of "for dogs allergic to chicken"."""
    return here.place >= 0 and here.token.facet not in (*BEINGS, "audience") and _is_meant_for(here)


def _listed(tokens: Sequence[Token]) -> Iterator[Token]:
    """A comma or a Thai space goes on with the list only if "and" or "or" closes it."""
    unconfirmed: list[Token] = []
    paused = joined = False
    for place, token in enumerate(tokens):
        paused = paused or token.has("comma") or (place > 0 and token.is_thai and token.spaced and not joined)
        if token.has("and") and not token.has("stop"):
            paused, joined = False, True
        elif token.concept and paused:
            unconfirmed.append(token)
        elif token.concept:
            yield from [*unconfirmed, token]
            unconfirmed, joined = [], False
        elif not token.has("comma", "filler", "facet") or token.has("contains"):
            return


def _is_meant_for(here: Window) -> bool:
    """Food "for dogs allergic to chicken" has none, while food "not for people allergic to nuts" has some."""
    lead = list(takewhile(_is_within_sentence, reversed(here.behind(6))))
    nearby = [*lead, here.token, *takewhile(_is_within_sentence, here.ahead(4))]
    warns = any(token.has("warning", "contains", "pause") and not token.has("comma") for token in nearby)
    return any_has(lead, "suits") and not warns


def _is_within_sentence(token: Token) -> bool:
    return not token.has("stop")
