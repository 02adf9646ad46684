"""Which of the things in a clause a taste could be about."""

from dataclasses import replace

from language.lexicon import Token, glossary
from language.lexicon.clauses import Clause
from language.lexicon.concepts import is_scale
from language.lexicon.sizes import system_of
from language.lexicon.window import windows
from memory.facts.rules.sizes import WORN_SYSTEMS
from memory.facts.rules.utterance import Utterance

TASTE_FACETS = ("colour", "pattern", "substance", "feature")
# Scales that describe someone, or what they own, and not a liking.
TRAITS = frozenset(
    {"skin-type", "hair-type", "life-stage", "breed-size", "platform", "bed-size", "skill-level", "handedness"}
    | {"undertone", "skin-tone", "sleep-position", "connector", "light-level", "hob"}
)
MOST_WORDS_LOOKED_UP = 4


def objects_in(said: Utterance, clause: Clause) -> list[Token]:
    """The most particular things that the clause names: in "dark roast coffee", the roast."""
    tokens = [token for token in clause.tokens if token not in said.cast.tokens]
    if particular := [token for token in tokens if _is_quality(token) or is_shade(said, clause, token)]:
        # "Jasmine is my favourite scent" is about jasmine.
        return [token for token in particular if not token.has("facet") and token.concept != "fragrance"] or particular
    if any(token.size for token in tokens):
        return []
    return _catalogue_words(said, clause, tokens) or kinds_judged(clause, tokens)


def _is_quality(token: Token) -> bool:
    is_value = token.facet in (*TASTE_FACETS, "pick") or is_scale(token.facet)
    return is_value or is_pack_size(token) or bool(scale_implied(token))


def kinds_judged(clause: Clause, tokens: list[Token]) -> list[Token]:
    """The oolong of "I love oolong", and not the coffee of "he loves to sit on the coffee"."""
    only_uses = clause.has("only") and clause.has("uses") and not clause.has("must")
    if not only_uses and not clause.has("likes", "dislikes", "avoids", "not", "fine"):
        return []
    kinds = [here for here in windows(tokens) if is_product(here.token)]
    broader = {each for here in kinds for each in glossary().ancestors(here.token.concept)}
    return [
        here.token
        for here in kinds
        if here.token.concept in glossary().facets
        and here.token.concept not in broader
        and not any(each.is_plain for each in here.behind(3))
    ]


def _catalogue_words(said: Utterance, clause: Clause, tokens: list[Token]) -> list[Token]:
    """A brand or a line that this shop sells. "I love this weather" names none, and so is not kept."""
    if not clause.has("likes", "dislikes", "avoids", "only", "habit", "not", "facet"):
        return []
    plain = [token for token in tokens if token.is_plain or token.facet == "place"][:MOST_WORDS_LOOKED_UP]
    named = [token for token in plain if len(token.word) > 2 and said.vocabulary.is_named(token.word)]
    if len(named) > 1 and tokens.index(named[1]) == tokens.index(named[0]) + 1:
        return [replace(named[0], end=named[1].end, concept="")]
    return named[:1]


def is_product(token: Token) -> bool:
    """A kind of product, unless the word is a verb or a container too: "drink", "bag"."""
    return token.facet == "kind" and not token.has("uses", "counter")


def is_trait(token: Token) -> bool:
    return token.facet in TRAITS or token.facet == "pick"


def is_shade(said: Utterance, clause: Clause, token: Token) -> bool:
    """In "I wear Sand", Sand is one of the shop's shades, and Mocha would be no coffee."""
    if not token.is_plain and (token.cues or token.facet not in ("substance", "kind")):
        return False
    is_told = clause.has("uses", "be", "facet", "now", "habit", "only", "likes", "dislikes")
    return is_told and said.vocabulary.is_shade(token)


def is_pack_size(token: Token) -> bool:
    return bool(token.size) and system_of(token.size) not in WORN_SYSTEMS


def scale_implied(token: Token) -> str:
    """An espresso machine implies a fine grind."""
    if token.facet not in ("need", "kind"):
        return ""
    implied = [each for each in glossary().related(token.concept, "suggests") if is_scale(glossary().facets[each])]
    return implied[0] if len(implied) == 1 else ""
