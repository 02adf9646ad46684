"""Likes, dislikes, "only ever", and traits such as a skin type."""

from collections.abc import Iterator
from dataclasses import replace

from language.lexicon import Token, glossary
from language.lexicon.clauses import Clause
from language.lexicon.concepts import is_scale
from language.lexicon.prices import price_limit
from language.lexicon.sizes import system_of
from language.lexicon.stances import AGAINST, Attitude, attitude_to
from language.text import detect_language
from language.words import fold
from memory.facts.rules.avoidances import allergens, allergy, further_allergens, retraction
from memory.facts.rules.sizes import WORN_SYSTEMS, scope_of
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Entity, Statement
from memory.models import Fact, Node

Kind, Stance = Fact.Kind, Fact.Stance
LOOK_BACK = 3
TASTE_FACETS = ("colour", "pattern", "substance", "feature")
# Scales that describe someone, or what they own, and not a liking.
TRAITS = {"skin-type", "hair-type", "life-stage", "breed-size", "platform", "bed-size", "skill-level", "handedness"}
TRAITS |= {"undertone", "skin-tone", "sleep-position", "connector", "light-level", "hob"}


def tastes(said: Utterance, clause: Clause) -> Iterator[Statement]:
    if (
        not said.is_asserted(clause)
        or said.is_one_off(clause)
        or clause.has("adds", "cart")
        or price_limit(clause.tokens)
    ):
        return
    harmful = allergens(said, clause) + further_allergens(said, clause)
    values = [token for token in _values(said, clause) if token not in harmful]
    if not values:
        yield from _looking_back(said, clause)
    for token in values:
        stance = _stance(said, clause, token)
        if stance:
            yield _statement(said, clause, token, stance)


def taste(value: str, label: str, stance: str, *, quote: str, scope: str = "", facet: str = "") -> Statement:
    facet = facet or glossary().facets.get(value, "")
    if stance in (Stance.DISLIKES, Stance.AVOIDS):
        # What one will not eat or wear for a reason is never offered; a disliked colour can still be asked for.
        firm = stance == Stance.AVOIDS and facet == "substance"
        kind, stance = (Kind.AVOIDANCE, Stance.AVOIDS) if firm else (Kind.PREFERENCE, Stance.DISLIKES)
        return Statement(kind, "avoid", value, label, quote, stance, scope if facet in ("colour", "pattern") else "")
    if facet in TRAITS:
        return Statement(Kind.ATTRIBUTE, facet, value, label, quote)
    slot = facet if facet and facet not in ("kind", "feature") else "taste"
    return Statement(
        Kind.PREFERENCE,
        slot,
        value,
        label,
        quote,
        stance,
        "" if is_scale(facet) and facet in glossary().members else scope,
    )


def _values(said: Utterance, clause: Clause) -> list[Token]:
    """The most particular things that the clause names: in "dark roast coffee", the roast."""
    tokens = [token for token in clause.tokens if token not in said.cast.tokens]
    particular = [
        token
        for token in tokens
        if token.facet in (*TASTE_FACETS, "pick")
        or is_scale(token.facet)
        or _is_pack_size(token)
        or _scale_implied(token)
        or _is_shade(said, clause, token)
    ]
    # "Jasmine is my favourite scent" is about jasmine.
    particular = [
        token for token in particular if not token.has("facet") and token.concept != "fragrance"
    ] or particular
    if particular or any(token.size for token in tokens):
        return particular
    return _catalogue_words(said, clause, tokens) or _kinds(clause, tokens)


def _looking_back(said: Utterance, clause: Clause) -> Iterator[Statement]:
    """ "Polyester makes me sweat. Never again", and "it's all black here, no other colour"."""
    excludes_rest = clause.has("not") and clause.has("other-ones")
    swears_off = clause.has("dislikes") or (clause.has("not") and clause.has("habit", "cannot"))
    names_something = any(token.concept or token.size or token.is_plain for token in clause.words)
    if names_something or clause.has("memory") or not (excludes_rest or swears_off):
        return
    for earlier in said.before(clause)[:LOOK_BACK]:
        if not said.is_asserted(earlier) or earlier.is_request or earlier.has("likes", "allergy", "only"):
            return
        if (
            values := _values(said, earlier)[:1]
            or _kinds(Clause([*earlier.tokens, *clause.tokens]), earlier.tokens)[-1:]
        ):
            if not (excludes_rest and any(tastes(said, earlier))) and values[0].facet not in (*TRAITS, "pick"):
                yield _statement(said, earlier, values[0], Stance.ONLY if excludes_rest else Stance.DISLIKES)
            return


def _kinds(clause: Clause, tokens: list[Token]) -> list[Token]:
    """ "I love oolong" is about oolong. "He loves to sit on the coffee" is not about coffee."""
    only_uses = clause.has("only") and clause.has("uses") and not clause.has("must")
    if not only_uses and not clause.has("likes", "dislikes", "avoids", "not", "fine"):
        return []
    kinds = [token for token in tokens if token.facet == "kind" and not token.has("uses", "counter")]
    broader = {each for token in kinds for each in glossary().ancestors(token.concept)}
    return [
        token
        for token in kinds
        if token.concept in glossary().facets
        and token.concept not in broader
        and not any(each.is_plain for each in tokens[: tokens.index(token)][-3:])
    ]


def _catalogue_words(said: Utterance, clause: Clause, tokens: list[Token]) -> list[Token]:
    """A brand or a line that this shop sells. "I love this weather" names none, and so is not kept."""
    if not clause.has("likes", "dislikes", "avoids", "only", "habit", "not", "facet"):
        return []
    plain = [token for token in tokens if token.is_plain or token.facet == "place"][:4]
    named = [token for token in plain if len(token.word) > 2 and said.vocabulary.is_named(token.word)]
    if len(named) > 1 and tokens.index(named[1]) == tokens.index(named[0]) + 1:
        return [replace(named[0], end=named[1].end, concept="")]
    return named[:1]


def _is_shade(said: Utterance, clause: Clause, token: Token) -> bool:
    """In "I wear Sand", Sand is one of the shop's shades, and Mocha would be no coffee."""
    is_free = token.is_plain or (token.facet in ("substance", "kind") and not token.cues)
    is_told = clause.has("uses", "be", "facet", "now", "habit", "only", "likes", "dislikes")
    return is_free and is_told and said.vocabulary.is_shade(token)


def _is_pack_size(token: Token) -> bool:
    return bool(token.size) and system_of(token.size) not in WORN_SYSTEMS


def _scale_implied(token: Token) -> str:
    """An espresso machine implies a fine grind."""
    if token.facet not in ("need", "kind"):
        return ""
    implied = [each for each in glossary().related(token.concept, "suggests") if is_scale(glossary().facets[each])]
    return implied[0] if len(implied) == 1 else ""


def _stance(said: Utterance, clause: Clause, token: Token) -> str:
    place = next(n for n, each in enumerate(clause.tokens) if each.start == token.start)
    attitude = attitude_to(clause.tokens, place)
    standing = clause.has("habit") or said.expires_at is not None or said.has("remember")
    if clause.has("past") and not clause.has("now", "habit", "likes", "dislikes", "not", "owns"):
        return ""
    if attitude == Attitude.FINE:
        is_shunned = any(fact.slot == "avoid" and fact.value in (token.concept, token.word) for fact in said.known)
        return Stance.RETRACTS if is_shunned or (token.facet == "substance" and clause.has("allergy")) else ""
    if attitude in AGAINST:
        return _against(said, clause, token, attitude, standing)
    if token.facet in (*TRAITS, "pick"):
        is_beside_point = clause.has("stopped") and not clause.has("now")
        return Stance.IS if not is_beside_point and _is_own_trait(said, clause, place) else ""
    if clause.is_request and not (clause.has("habit") or (standing and clause.has("only"))):
        return ""
    if clause.has("stopped"):
        return ""
    if attitude == Attitude.LIKES:
        return Stance.ONLY if clause.has("only") or _is_pack_size(token) else Stance.LIKES
    return Stance.ONLY if _is_usual(said, clause, token, standing) else ""


def _against(said: Utterance, clause: Clause, token: Token, attitude: Attitude, standing: bool) -> str:
    personal = clause in said.cast.explicit or clause.has("uses", "cannot", "dislikes", "likes", "avoids", "shuns")
    just_today = clause.is_request or ((clause.has("takes") or clause.has("without")) and not personal)
    if clause.has("removes") and not standing and not said.cast.subject[clause]:
        return ""
    if (
        _is_pack_size(token)
        or token.facet in (*TRAITS, "pick")
        or (just_today and not standing)
        or _scale_implied(token)
    ):
        return ""
    if attitude == Attitude.WITHOUT:
        lasting = standing or (clause.has("only", "likes", "uses") and not clause.has("more"))
        return Stance.AVOIDS if lasting and token.facet in (*TASTE_FACETS, "") else ""
    return Stance.DISLIKES if attitude == Attitude.DISLIKES else Stance.AVOIDS


def _is_own_trait(said: Utterance, clause: Clause, place: int) -> bool:
    """ "I have oily skin" and "for my oily skin", but not "a toner for oily skin" or "USB-C cable, 2m"."""
    lead = clause.tokens[max(place - 3, 0) : place]
    is_for = any(token.has("for") and not token.has("of") for token in lead)
    if clause.is_request or (is_for and not clause.has("habit")):
        return any(token.has("my", "self") for token in lead[-1:]) or clause.has("habit")
    if clause in said.cast.explicit or clause.has(
        "be", "has", "uses", "now", "habit", "here", "likes", "only", "corrects"
    ):
        return not (clause.has("takes") and said.has("changes", "rather", "adds") and not clause.has("habit", "wears"))
    is_a_search = (
        _is_shopping(said)
        or said.has("at-most")
        or any(said.vocabulary.sells(kind.concept) for kind in said.of_facet("kind"))
    )
    # "Paperbacks fall apart" is a remark; "King bed" is all that she has to say.
    return not is_a_search and sum(token.is_plain for token in clause.tokens) <= 1


def _is_usual(said: Utterance, clause: Clause, token: Token, standing: bool) -> bool:
    earlier = said.before(clause)[:1]
    # "I only buy light roast, whole bean": the habit goes on into a clause that merely adds to it.
    adds_to = (
        (is_scale(token.facet) or bool(token.size))
        and not clause.has("not")
        and not any(t.is_plain for t in clause.tokens)
    )
    goes_on = adds_to and any(c.has("habit", "now", "only") and not c.has("stop") and not c.is_request for c in earlier)
    by_portion = clause.has("portion") and clause.has("uses") and clause in said.cast.explicit
    habitual = by_portion or clause.has("habit") or (standing and not clause.has("one-off")) or goes_on
    is_option = token.facet in ("colour", "substance", "feature") and said.vocabulary.is_option(token)
    described = any(each.is_plain for each in clause.tokens if each.start == token.end + 1)
    if (is_option or _is_shade(said, clause, token)) and not described:
        lead = [each for each in clause.tokens if each.start < token.start]
        worn = any(each.has("uses") for each in lead) and not clause.has("for")
        worn = worn and (clause in said.cast.explicit or not clause.has("takes"))
        herself = (
            (any(each.has("self") for each in lead) or (clause.has("my") and clause.has("everything")))
            and clause.has("be")
            and not clause.has("points")
        )
        if worn or herself or (clause.has("facet") and not _is_shopping(said)) or habitual or clause.has("only"):
            return True
        return clause.has("now") and not _is_shopping(said) and not clause.has("rather")
    if (token.facet == "kind" and not _scale_implied(token)) or not (token.concept or token.size):
        return clause.has("uses", "facet") and (clause.has("only", "facet") or clause.has("habit"))
    insists = clause.has("only") and (clause in said.cast.explicit or clause.has("uses") or not _is_shopping(said))
    insists = insists and (not clause.has("must") or clause.has("uses", "habit") or is_scale(token.facet))
    switched = clause.has("now") and not _is_shopping(said) and not clause.has("rather")
    on_scale = is_scale(token.facet) or bool(_scale_implied(token)) or clause.has("facet")
    practised = (
        on_scale and clause.has("uses", "be", "has") and (clause in said.cast.explicit or not clause.has("takes"))
    )
    buys = clause in said.cast.explicit and clause.has("buys")
    return habitual or insists or switched or (buys if _is_pack_size(token) else practised)


def _is_shopping(said: Utterance) -> bool:
    return any(clause.is_request for clause in said.clauses)


def _statement(said: Utterance, clause: Clause, token: Token, stance: str) -> Statement:
    label = said.span(token)
    is_shade = _is_shade(said, clause, token)
    value = (
        token.word
        if is_shade or token.facet == "pick"
        else _scale_implied(token) or token.concept or token.size or fold(label)
    )
    if stance == Stance.RETRACTS:
        return retraction("avoid", value, label, label)
    known = said.known_about(said.cast.subject[clause])
    if stance == Stance.AVOIDS and any(f.value == value and f.stance == Stance.ALLERGIC for f in known):
        return allergy(value, label, label)
    kinds = [kind for kind in clause.of_facet("kind") if kind is not token and not kind.has("uses", "counter")]
    scope = next(
        (kind.concept for kind in kinds if kind.concept in glossary().facets and said.vocabulary.covers(kind.concept)),
        "",
    )
    if token.facet == "pick":
        return Statement(Kind.ATTRIBUTE, token.value_of("pick"), value, label, label)
    if token.size:
        return Statement(Kind.PREFERENCE, f"pack-{system_of(token.size)}", value, label, label, Stance.ONLY, scope)
    facet = "colour" if is_shade else ""
    scope = scope_of(scope) if "colour" in (facet, token.facet) else scope
    called = glossary().name(value, detect_language(said.text)) if _scale_implied(token) else label
    statement = taste(value, called, stance, quote=label, scope=scope, facet=facet)
    brand = "" if token.concept else said.vocabulary.brand_called(*label.split())
    return replace(statement, target=Entity(Node.Type.BRAND, name=brand)) if brand else statement
