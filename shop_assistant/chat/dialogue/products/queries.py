"""From a request to the catalogue's query. Today's words override a remembered taste or size."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from catalog.keywords import Keyword, keywords_in, traits_of
from catalog.models import Shop
from catalog.query import Filter, Query, Strength
from language.lexicon import Token, glossary, scan
from language.lexicon.ages import age_told, months_of
from language.lexicon.sizes import WORN_SYSTEMS, plain_number, system_of
from language.reader.meaning import Item, Role
from language.words import is_thai
from memory.facts.wording import name_of, size_name
from shop_assistant.chat.avoidances import avoiding
from shop_assistant.chat.dialogue.products import remembered
from shop_assistant.chat.dialogue.products.avoidances import avoidances_of
from shop_assistant.chat.dialogue.products.people import GIFTS, People
from shop_assistant.chat.state import Request


def query_for(request: Request, item: Item, people: People) -> Query:
    query = Query(item.name, is_sentence=request.is_sentence, skip=request.skip, cheapest_first=request.cheapest_first)
    if not item.size and "letter" in map(system_of, worn_sizes(item.colour)):
        item = replace(item, size=item.colour, colour="")  # "In medium" is easily read as a colour.
    sizes = (people.may_be_a_child and age_told(scan(item.size))) or worn_sizes(item.size)
    purpose = [each.as_context() for each in keywords_in(request.purpose) if each.concept not in GIFTS]
    query.keywords = purpose + keywords_in(" ".join([*request.narrowed_by, "" if sizes else item.size]))
    sizes = sizes or _age_meant(request, item)
    asked = [*keywords_in(item.name), *query.keywords]
    query.avoidances = avoidances_of(people)
    for each in asked:
        if glossary().related(each.concept, "bars"):
            query.avoidances.append(avoiding(each.concept, each.text))
    query.filters += _for_whom(people, asked, sizes)
    for words in request.without:
        _leave_out(query, words)
    query.filters += [*_size_filters(sizes), *_colour_filters(item.colour), *_price_filters(request)]
    has_size = bool(sizes) or any(system_of(size) in WORN_SYSTEMS[:1] for size in worn_sizes(item.name, bare=False))
    remembered.add_facts(
        query,
        people,
        [*asked, *keywords_in(item.colour)],
        has_size=has_size,
        has_price=bool(request.min_price or request.max_price),
    )
    return query


def worn_sizes(text: str, *, bare: bool = True) -> list[str]:
    """Sizes such as L, 42 or 6 years. A weight or a capacity is matched as a word of the name."""
    sizes = [
        token.size or (bare and (token.value_of("letter") or (token.number and plain_number(token.number)))) or ""
        for token in scan(text, typos=False)
    ]
    sizes = list(filter(None, sizes))
    if bare and any(first.number and second.is_plain for first, second in pairwise(scan(text, typos=False))):
        return []  # A unit that is not known here, as in "30 amps".
    return sizes if all(system_of(size) in WORN_SYSTEMS for size in sizes) else []


def _age_meant(request: Request, item: Item) -> list[str]:
    """As in "for a 6 year old". Elsewhere a number of months is an age only beside a word for a child."""
    recipients = " ".join(each.words for each in request.people if each.role is Role.RECIPIENT)
    others = [tokens for tokens in map(scan, (request.purpose, item.name)) if any(map(_is_a_child, tokens))]
    return worn_sizes(recipients, bare=False) or next(filter(None, map(age_told, [scan(recipients), *others])), [])


def _is_a_child(token: Token) -> bool:
    return not glossary().lineage(token.concept).isdisjoint({"kids", "offspring"})


def _for_whom(people: People, asked: list[Keyword], sizes: list[str]) -> Iterator[Filter]:
    book = glossary()
    species = {book.species(each.concept) for each in asked if each.facet == "animal"} or people.species
    if len(species) == 1:
        others = traits_of("is", (each for each in book.members["animal"] if book.species(each) not in species))
        yield Filter(
            Strength.ALWAYS, has=(traits_of("has", species),), about=(others,), unless=traits_of("is", species)
        )
    if any(each.facet == "animal" for each in asked) and any(each.concept == "food" for each in asked):
        yield Filter(Strength.ALWAYS, has=(traits_of("has", species),))
    if species or people.keeps_a_pet:
        yield Filter(Strength.REQUIRED, _("Safe for pets"), lacks=({"risk:pet-toxic"},))
    sizes = sizes + [fact.value for fact in people.usual if fact.slot.startswith("size")]
    names_audience = any(each.facet == "audience" or "kids" in book.lineage(each.concept) for each in asked)
    if any(months_of(size) is not None for size in sizes):
        yield Filter(Strength.PREFERRED, has=({"is:kids", "sized:y", "facet:age"},))
    elif not (people.may_be_a_child or names_audience):
        yield Filter(Strength.PREFERRED, lacks=({"is:kids", "sized:y", "sized:range"},))
    for sex in book.related(people.relation, "suggests"):
        other = "women" if sex == "men" else "men"
        yield Filter(Strength.PREFERRED, lacks=({f"is:{other}"},), unless={f"is:{sex}", "is:unisex"})


def _leave_out(query: Query, words: str) -> None:
    keywords = [each for each in keywords_in(words) if each.facet != "filler"]
    if substances := [each for each in keywords if each.facet == "substance"]:
        query.avoidances += [avoiding(each.concept, each.text) for each in substances]
    elif keywords:
        lacks = tuple(each.named if each.facet == "kind" else each.traits for each in keywords)
        query.filters.append(Filter(Strength.REQUIRED, capfirst(_("not %(thing)s") % {"thing": words}), lacks=lacks))


def _size_filters(sizes: list[str]) -> Iterator[Filter]:
    for system in dict.fromkeys(map(system_of, sizes)):
        alike = [size for size in sizes if system_of(size) == system]
        label = capfirst(_("size %(value)s") % {"value": "/".join(map(size_name, alike))})
        if (months := months_of(alike[0])) is not None:
            yield remembered.age_filter(months, label)
        has = traits_of("size", alike) | traits_of("word", alike if system == "number" else [])
        # A number may be in the title, as in "16 inch fan", so it is asked of every product.
        about = (
            ()
            if system == "number"
            else ({f"sized:{system}", *(["sized:y", "sized:range"] if system == "letter" else [])},)
        )
        yield Filter(Strength.REQUIRED, label, has=(has,), about=about)
        yield Filter(Strength.PREFERRED, has=(traits_of("size", alike),), unless={"facet:age"})


def _colour_filters(colour: str) -> Iterator[Filter]:
    """A shade that the glossary lacks, or knows as something else (cream, mocha), is matched by its word."""
    keywords = keywords_in(colour)
    readings = (keywords_in(form % colour) for form in ("%s", "%s colour", "สี%s") if colour)
    known = next(filter(None, ([each for each in reading if each.facet == "colour"] for reading in readings)), [])
    if not (keywords := known or [each for each in keywords if each.facet != "filler"] or keywords):
        return
    exact = {trait for each in keywords for trait in each.named}
    shades = exact | {trait for each in known for trait in each.mentioned}
    # ฟ้า is light blue, but a shop may well call it plain "Blue".
    families = traits_of("option", (family for each in known for family in glossary().ancestors(each.concept)))
    label = "/".join(name_of(each.concept, each.text) for each in known) or colour
    label = f"สี{label}" if is_thai(label) and not label.startswith("สี") else label
    yield Filter(Strength.REQUIRED, capfirst(label), has=(shades | families,))
    yield Filter(Strength.PREFERRED, has=(exact,))
    yield Filter(Strength.PREFERRED, has=(shades,))


def _price_filters(request: Request) -> Iterator[Filter]:
    if request.on_sale:
        yield Filter(Strength.REQUIRED, _("On sale"), on_sale=True)
    if request.max_price is not None:
        label = _("Within %(price)s") % {"price": _rounded(request.max_price, "ROUND_UP")}
        yield Filter(Strength.REQUIRED, label, min_price=request.min_price, max_price=request.max_price)
    elif request.min_price is not None:
        label = _("From %(price)s") % {"price": _rounded(request.min_price, "ROUND_DOWN")}
        yield Filter(Strength.REQUIRED, label, min_price=request.min_price)


def _rounded(price: Decimal, rounding: str) -> str:
    return Shop.current().money(price.to_integral_value(rounding))
