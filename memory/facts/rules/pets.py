"""Which animals someone keeps, and what a breed or an age says of their needs."""

from collections.abc import Iterator, Sequence

from language.lexicon import Token, glossary
from language.lexicon.ages import months_of
from language.lexicon.clauses import Clause
from language.lexicon.concepts import is_scale
from language.lexicon.stances import AGAINST, attitude_to
from language.lexicon.window import Window, windows
from language.text import detect_language
from memory.facts.rules.people import species_of
from memory.facts.rules.tastes import taste
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact, Node

ADULT_YEARS, SENIOR_YEARS = 1, 7


def needs(said: Utterance, clause: Clause) -> Iterator[Statement]:
    """A beagle puppy eats food for young, medium dogs."""
    if not said.is_about_pet(clause) or said.is_supposed(clause):
        return
    for here in windows(clause.tokens):
        values = [*_implied_by_breed(here.token), *_life_stage(here, clause)]
        if not values or attitude_to(clause.tokens, here.place) in AGAINST:
            continue
        if not clause.is_question or here.token in said.cast.tokens:
            for value in values:
                label = glossary().name(value, detect_language(said.text))
                yield taste(value, label, Fact.Stance.IS, quote=said.span(here.token))


def _implied_by_breed(token: Token) -> list[str]:
    if token.facet != "animal":
        return []
    return [each for each in glossary().ancestors(token.concept) if is_scale(glossary().facets[each])]


def _life_stage(here: Window, clause: Clause) -> list[str]:
    years = _age_in_years(here, clause)
    if years is None:
        return []
    if years < ADULT_YEARS:
        return ["young-animal"]
    return ["adult" if years < SENIOR_YEARS else "senior"]


def _age_in_years(here: Window, clause: Clause) -> float | None:
    token, after = here.token, here[1]
    if token.size and (months := months_of(token.size)) is not None:
        return months / 12
    if token.has("unit:y"):
        return 1  # ขวบกว่า, "a year and a bit"
    if token.number is None or token.size or not clause.has("aged", "be"):
        return None
    if days := after.value_of("period"):
        return float(token.number) * int(days) / 365
    counts_something = not after.cues or after.has("counter", "currency")
    return None if counts_something else float(token.number)


def animals_kept(said: Utterance, clause: Clause) -> Iterator[Statement]:
    """Someone else's pet, or the breed of her own."""
    subject = said.cast.subject[clause]
    if not subject or not said.is_asserted(clause) or clause.is_request or clause.has("not", "stopped", "allergy"):
        return
    if said.is_about_pet(clause) and (breed := _unlisted_breed(clause)):
        yield Statement(Fact.Kind.IDENTITY, "breed", breed.word, said.span(breed), said.span(breed))
    is_another_s = subject.type == Node.Type.PERSON and said.is_explicit(clause)
    for token in clause.of_facet("animal"):
        if is_another_s or _is_breed(token.concept):
            yield Statement(Fact.Kind.IDENTITY, "has", token.concept, said.span(token), said.span(token))


def _unlisted_breed(clause: Clause) -> Token | None:
    """As in "my dog is a vizsla"."""
    match clause.words:
        case [*_, lead, last] if lead.has("breed-lead") and last.is_plain and clause.has("be", "facet:animal"):
            return last
    return None


def _is_breed(concept: str) -> bool:
    """Unlike "dog" and "puppy"."""
    book = glossary()
    return concept != species_of(concept) and all(book.facets[each] != "life-stage" for each in book.lineage(concept))


def new_pet(said: Utterance, found: Sequence[Statement]) -> list[Statement]:
    """Having a pet is worth knowing even when nothing else was said of it."""
    told_of = {each.subject.relation for each in found if each.subject}
    for clause, pet in said.cast.subject.items():
        if pet and _tells_of_pet(said, clause) and pet.relation not in told_of and not said.known_about(pet):
            quote = said.span(*clause.words)
            return [Statement(Fact.Kind.IDENTITY, "has", pet.relation, pet.relation, quote, subject=pet)]
    return []


def _tells_of_pet(said: Utterance, clause: Clause) -> bool:
    is_named = said.is_about_pet(clause) and said.is_explicit(clause)
    return is_named and said.is_asserted(clause) and not clause.has("not", "stopped")
