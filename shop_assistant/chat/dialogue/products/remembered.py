"""How remembered sizes, budgets, tastes, traits and belongings choose among products, by what the listings say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from django.utils import timezone
from django.utils.text import capfirst

from catalog.keywords import Keyword, for_concept, free_of, keywords_in, traits_of
from catalog.query import Filter, Query, Strength, Traits
from catalog.search.word_index import current_index
from catalog.translation import same_sort
from catalog.variant_traits import whole_option
from language.lexicon import glossary, scan
from language.lexicon.ages import age_step, months_of
from language.lexicon.concepts import is_scale
from language.lexicon.sizes import system_of
from language.words import is_thai
from memory.facts.values import SEPARATOR
from memory.facts.wording import phrase
from memory.models import Fact
from shop_assistant.chat.dialogue.products.people import People

Stance = Fact.Stance
GENERAL_SCOPES = ("", "top", "clothing")
WORN = traits_of("is", ["clothing", "glove", "helmet", "hat", "belt", "knee-support"])
# These say nothing about which product suits, or are dealt with apart.
DETAILS = {"name", "age", "home", "job", "employer", "plan", "note", "bought", "length", "language", "measure"}
OTHER_SLOTS = DETAILS | {"budget", "size"}


def add_facts(query: Query, people: People, asked: list[Keyword], *, has_size: bool, has_price: bool) -> None:
    facts = people.usual
    if not has_size:
        query.filters += _sizes([fact for fact in facts if fact.slot.startswith("size")], people)
    if not has_price:
        query.filters += _budgets(
            [f for f in people.facts[::-1] if f.slot == "budget" and f.subject in {*people.users, None}]
        )
    for fact in facts:
        if fact.slot.partition("-")[0] in OTHER_SLOTS or fact.stance in (Stance.ALLERGIC, Stance.AVOIDS):
            continue
        if not (keywords := _keywords(fact)) or _is_overruled(fact, keywords, asked):
            continue
        if fact.stance == Stance.DISLIKES:
            query.usual_options += [free_of(each.concept, each.text) for each in keywords if each.facet == "substance"]
            query.unwanted_options += keywords if len(keywords) == 1 else []
            query.filters += _taste(fact, keywords, people)
        elif fact.slot == "owns" and _is_asked_for_again(keywords, asked):
            lacks = tuple(each.named for each in keywords)
            query.filters += [] if len(keywords) == 1 else [Filter(Strength.PREFERRED, lacks=lacks, fact=fact.pk)]
        else:
            query.usual_options += keywords
            if fact.stance == Stance.IS:
                query.filters += _trait(fact, keywords)
            else:
                query.filters += _taste(fact, _with_others(fact, keywords, facts), people)


def _is_asked_for_again(owned: list[Keyword], asked: list[Keyword]) -> bool:
    """One who has the denim jacket, and asks for jackets, wants another."""
    kinds = [each.concept for each in asked if each.facet == "kind" and not each.is_context]
    is_same_kind = any(glossary().are_akin(each.concept, kind) for each in owned for kind in kinds)
    return is_same_kind and not {each.concept or each.named for each in owned} <= {a.concept or a.named for a in asked}


def _with_others(fact: Fact, keywords: list[Keyword], facts: Sequence[Fact]) -> list[Keyword]:
    """In "only black and white", either will do."""
    if fact.slot == "taste":
        return keywords
    told = (fact.slot, fact.stance, fact.scope, fact.last_said_at)
    together = [_keywords(each) for each in facts if (each.slot, each.stance, each.scope, each.last_said_at) == told]
    if any(len(each) != 1 for each in together):
        return keywords
    named = frozenset(trait for [each] in together for trait in each.named)
    mentioned = frozenset(trait for [each] in together for trait in each.mentioned)
    return [replace(keywords[0], named=named, mentioned=mentioned)]


def age_filter(months: int, label: str, fact: int | None = None) -> Filter:
    return Filter(Strength.REQUIRED, label, has=({f"age:{age_step(months)}"},), about=({"facet:age"},), fact=fact)


def _filter(strength: Strength, fact: Fact) -> Filter:
    return Filter(strength, capfirst(phrase(fact)), about=_scope(fact.scope), fact=fact.pk)


def _scope(scope: str) -> tuple[Traits, ...]:
    """The products that a fact is limited to. One about a thing that is not sold here holds for all."""
    if not scope:
        return ()
    keywords = [for_concept(scope)] if scope in glossary().facets else keywords_in(scope)
    named = {trait for each in keywords for trait in each.named}
    index = current_index()
    if scope not in glossary().facets:
        named |= same_sort(index.products_having(named), scope, index)
    return (named,) if index.products_having(named).any() else ()


def _sizes(facts: Sequence[Fact], people: People) -> Iterator[Filter]:
    """A size for dresses goes before the everyday size, which covers all other clothes."""
    covered: dict[str, set[str]] = {}
    for fact in sorted(facts, key=lambda fact: fact.scope in GENERAL_SCOPES):
        size, test = fact.value, _filter(Strength.REQUIRED, fact)
        if (months := months_of(size)) is not None:
            yield age_filter(months + (timezone.now() - fact.last_said_at).days // 30, test.label, fact.pk)
        if fact.scope in GENERAL_SCOPES:
            is_own_letter = fact.subject is None and system_of(size) == "letter" and not people.shop_serves
            test = replace(test, about=(WORN,) if fact.scope or is_own_letter else ())
        about = ({f"sized:{system_of(size)}"}, *test.about)
        taken = covered.setdefault(system_of(size), set())
        yield replace(test, has=({f"size:{size}"},), about=about, unless=frozenset(taken))
        taken |= about[-1]


def _budgets(facts: Sequence[Fact]) -> Iterator[Filter]:
    """A budget for shoes goes before the general one, which covers all else."""
    covered: set[str] = set()
    for fact in sorted(facts, key=lambda fact: (fact.expires_at is None, not fact.scope, fact.subject is None)):
        test = replace(_filter(Strength.REQUIRED, fact), max_price=Decimal(fact.value), unless=frozenset(covered))
        yield test
        if not test.about:
            return
        covered |= test.about[0]


def _keywords(fact: Fact) -> list[Keyword]:
    """The shopper's own words say more than the concept: an iPhone 13, and not just an iPhone."""
    if fact.slot == "has":
        # A beagle is a medium breed, and a kitten is young.
        return [
            for_concept(each) for each in sorted(glossary().ancestors(fact.value)) if is_scale(glossary().facets[each])
        ]
    said, whole = [each for each in keywords_in(fact.label) if each.facet != "filler"], whole_option(fact.label)
    is_code = fact.slot == "taste" and " " not in fact.label and fact.label.isascii() and any(map(str.isdigit, whole))
    if is_code and len(scan(fact.label)) > 1 and current_index().products_having([whole]).any():
        return [Keyword(fact.label, "size", named=frozenset([whole]))]  # G5 is not "G4, 5U".
    if fact.stance != Stance.IS and any(each.concept and each.facet != "kind" for each in said):
        said = [each for each in said if each.facet != "word"]  # One who dislikes "black gear" dislikes black.
    facets = [each.facet for each in said]
    if facets in (["colour"] * 2, ["pattern"] * 2) and not SEPARATOR.search(fact.label):
        # Yellow gold is gold, and a floral print is floral. Thai has the words the other way round.
        return said[:1] if is_thai(fact.label) == (facets[0] == "colour") else said[1:]
    if fact.value in glossary().facets and all(each.concept != fact.value for each in said):
        return [for_concept(fact.value, fact.label)]
    return said


def _is_overruled(fact: Fact, keywords: list[Keyword], asked: list[Keyword]) -> bool:
    """Today's request is for the disliked thing, or for another colour, roast or model than the usual one."""
    if fact.stance == Stance.DISLIKES:
        return all(any(_includes(each, word) for word in asked) for each in keywords)
    facets = {each.facet for each in keywords if _is_one_of_a_set(each)}
    return any(each.facet in facets for each in asked)


def _includes(disliked: Keyword, asked: Keyword) -> bool:
    return disliked.concept in glossary().lineage(asked.concept) if disliked.concept else disliked.named == asked.named


def _is_one_of_a_set(keyword: Keyword) -> bool:
    return is_scale(keyword.facet) or keyword.facet in ("colour", "pattern", "size", "number")


def _taste(fact: Fact, keywords: list[Keyword], people: People) -> Iterator[Filter]:
    """A liking only puts products first, except that a present is chosen by it."""
    if fact.stance == Stance.DISLIKES:
        free = traits_of("no", (each.concept for each in keywords if each.concept))
        yield replace(_filter(Strength.REQUIRED, fact), lacks=tuple(map(_signs, keywords)), unless=free)
        return
    narrows = fact.stance == Stance.ONLY or people.is_gift or any(is_scale(each.facet) for each in keywords)
    if narrows or _listed(keywords):
        yield from _matching(fact, keywords, Strength.PREFERRED if narrows else Strength.LIKED)
    for each in keywords:
        if narrows and (lacked := glossary().related(each.concept, "lacks")):
            yield Filter(
                Strength.PREFERRED, lacks=(traits_of("has", lacked) | traits_of("risk", lacked),), fact=fact.pk
            )
        if narrows and each.facet == "colour":
            # Rose gold has the word, but is not the gold one.
            exact = {trait for trait in each.named if not trait.startswith("word:")}
            yield Filter(Strength.PREFERRED, has=(exact,), about=_scope(fact.scope), fact=fact.pk)


def _signs(disliked: Keyword) -> Traits:
    if disliked.facet == "kind":
        return disliked.named
    return disliked.traits | traits_of("risk", [disliked.concept] if disliked.facet == "substance" else [])


def _trait(fact: Fact, keywords: list[Keyword]) -> Iterator[Filter]:
    """Such as skin, a phone or a hob: a listing that says it is not for it is out, and one made for it is first."""
    telling = [each for each in keywords if each.concept] or keywords
    if all(current_index().products_having(each.unfit).any() for each in telling):
        lacks = tuple(each.unfit for each in telling)
        yield Filter(Strength.REQUIRED, lacks=lacks, about=_scope(fact.scope), fact=fact.pk)
    if listed := _listed(keywords):
        is_exact = any(map(_is_one_of_a_set, listed)) or fact.slot.startswith("option")
        is_exact = is_exact or (fact.slot == "condition" and all(each.concept for each in listed))
        yield from _matching(fact, listed, Strength.PREFERRED if is_exact else Strength.LIKED)


def _listed(keywords: list[Keyword]) -> list[Keyword]:
    return [each for each in keywords if current_index().products_having(each.traits | each.hinted).any()]


def _matching(fact: Fact, keywords: list[Keyword], strength: Strength) -> Iterator[Filter]:
    test = replace(_filter(strength, fact), said_at=fact.last_said_at.timestamp())
    yield replace(test, has=tuple(each.traits | each.hinted for each in keywords))
    for each in keywords:
        # A sleeve for a 16 inch MacBook need not name it, and the shampoo that names dandruff goes before the rest.
        is_figure = each.facet == "size" or (each.facet == "number" and fact.stance != Stance.IS)
        if (is_figure and len(keywords) > 1) or each.hinted:
            yield replace(test, label="", has=(each.traits,))
        if is_scale(each.facet):
            # Made for another skin type is worse than made for any.
            yield replace(test, label="", has=(each.traits,), about=({f"facet:{each.facet}"},))
