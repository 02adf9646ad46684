"""Whether an article covers what is particular in a question: its topic, its place and its kind of product.

Being the nearest is not enough. The fee for Japan is no answer for Australia, nor the shoe warranty for a bag.
"""

from language.lexicon import concepts_in, glossary
from memory.knowledge import topics
from memory.knowledge.index import Index
from memory.knowledge.question import Question

ABROAD = topics.TOPIC + "international-shipping"
# An answer that begins by naming a product is about that product. One named later is usually an exception.
OPENING_CHARACTERS = 30


def covers(question: Question, index: Index, place: int) -> bool:
    rows = index.rows(place)
    in_titles = [concept for row in rows if index.is_question[row] for concept in index.entries[row].concepts]
    anywhere = [concept for row in rows for concept in index.entries[row].concepts]
    opening = next((index.entries[row].text[:OPENING_CHARACTERS] for row in rows if not index.is_question[row]), "")
    return (
        _covers_topic(question.concepts, in_titles, anywhere)
        and _covers_place(question.concepts, in_titles, anywhere)
        and _covers_product(question.concepts, [*in_titles, *concepts_in(opening)], anywhere)
    )


def _covers_topic(asked: list[str], in_titles: list[str], anywhere: list[str]) -> bool:
    """The ranking already weighs a missing topic. This catches one that an article only mentions in passing."""
    main, titled = topics.topics_among(asked)[:1], set(topics.topics_among(in_titles))
    is_only_mentioned = bool(main and titled) and main[0] in anywhere and main[0] not in titled
    return not is_only_mentioned or not titled.isdisjoint([*topics.related_to(main), *topics.families_of(main)])


def _covers_place(asked: list[str], in_titles: list[str], anywhere: list[str]) -> bool:
    places = of_facet("place", asked)
    if not places or not topics.is_about_delivery(asked):
        return True
    named = of_facet("place", anywhere)
    if all(map(topics.is_at_home, places)):
        # An article on shipping abroad often names the home country, as in "outside Thailand".
        return ABROAD not in in_titles or not set(places).isdisjoint(named)
    countries = [each for each in named if not topics.is_at_home(each)]
    if not countries:
        return ABROAD in anywhere
    return _any_akin(places, countries) or topics.CUE + "worldwide" in anywhere


def _covers_product(asked: list[str], subject: list[str], anywhere: list[str]) -> bool:
    wanted = of_facet("kind", asked)
    return not wanted or not of_facet("kind", subject) or _any_akin(wanted, of_facet("kind", anywhere))


def of_facet(facet: str, concepts: list[str]) -> list[str]:
    return [concept for concept in concepts if glossary().facets.get(concept) == facet]


def _any_akin(some: list[str], others: list[str]) -> bool:
    return any(glossary().are_akin(one, other) for one in some for other in others)
