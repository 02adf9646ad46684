"""How facts act on products: sizes, avoidances and budgets filter them, and tastes narrow and rank them."""

from collections.abc import Sequence
from decimal import Decimal

from django.utils import timezone
from django.utils.text import capfirst

from catalog.vocabulary import Vocabulary
from catalog.wishes import Need, Wish
from language.lexicon import glossary
from language.lexicon.ages import age_step, months_of
from language.lexicon.concepts import is_scale
from language.lexicon.sizes import system_of
from language.words import terms
from memory.facts.rules.people import species_of
from memory.facts.rules.sizes import WORN_SYSTEMS
from memory.facts.wording import name_of, phrase
from memory.models import Fact, Node
from shop_assistant.chat.dialogue.beneficiaries import shopping_for
from shop_assistant.chat.dialogue.state import Ask

Stance = Fact.Stance
GENERAL_SCOPES = ("", "top", "clothing")


def add_remembered(wish: Wish, ask: Ask, facts: Sequence[Fact], words: Vocabulary) -> None:
    people = shopping_for(ask, facts, serves=words.serves)
    # What holds just for now goes first, then the latest.
    ordered = sorted(facts[::-1], key=lambda fact: fact.expires_at is None)
    theirs = [fact for fact in ordered if fact.subject in people]
    for fact in theirs:
        _add_avoidance(wish, fact)
    # With several that it could be for, all their avoidances count, and none of their sizes or tastes.
    if len(set(people) - {None}) > 1:
        theirs = [fact for fact in theirs if not fact.subject]
    if len(people) > 1:
        theirs = [fact for fact in theirs if fact.subject or not _is_own_size(fact, words)]
    if not any(system_of(want.value) in WORN_SYSTEMS for want in ask.of_facet("size")):
        wish.needs += _sizes([fact for fact in theirs if fact.slot.startswith("size")], words)
    wish.needs += _picks([fact for fact in theirs if not ask.of_facet(fact.slot)], words)
    if not ask.lowest and not ask.highest:
        wish.needs += _budgets([f for f in ordered if f.slot == "budget" and f.subject in (*people, None)], words)
    for fact in theirs:
        _add_taste(wish, fact, ask, words)
    _add_audience(wish, ask, people, theirs, words)
    household = [fact for fact in facts if not ask.recipient or fact.subject in people]
    if any(want.facet == "animal" for want in ask.wants) or any(
        f.slot == "has" or (f.subject and f.subject.type == Node.Type.PET) for f in household
    ):
        wish.needs.append(Need(none_of={"risk:pet-toxic"}))


def picking(words: Vocabulary, key: str, label: str, fact: Fact | None = None) -> Need:
    meant, rivals = words.picks.traits(key)
    return Need(label, any_of=meant or {f"pick:{key}"}, about=(rivals,), fact=fact and fact.pk)


def aged(months: int, label: str, fact: Fact | None = None) -> Need:
    return Need(label, any_of={f"age:{age_step(months)}"}, about=({"facet:age"},), fact=fact and fact.pk)


def _picks(facts: Sequence[Fact], words: Vocabulary) -> list[Need]:
    first = {fact.slot: fact for fact in reversed(facts) if fact.slot.startswith("option")}
    return [picking(words, fact.value, capfirst(phrase(fact)), fact) for fact in first.values()]


def avoiding(value: str, label: str, fact: Fact | None = None) -> Need:
    barred = glossary().related(value, "bars")
    # The maker's word that a thing is vegan or halal is taken. No such word is taken for an allergen.
    vouched = {f"is:{value}"} if glossary().facets[value] == "diet" else set()
    return Need(label, none_of={f"risk:{each}" for each in barred or [value]}, unless=vouched, fact=fact and fact.pk)


def for_species(animal: str, ask: Ask | None = None) -> Need:
    """Things for another animal are never offered. Food must also say that it is for this one."""
    species = species_of(animal)
    is_food = ask is not None and any("food" in glossary().lineage(kind.value) for kind in ask.kinds)
    named = {f"is:{each}" for each in glossary().members["animal"] if species_of(each) != species}
    return Need(any_of={f"has:{species}"}, about=() if is_food else (named,), unless={f"is:{species}"})


def _is_own_size(fact: Fact, words: Vocabulary) -> bool:
    return (
        fact.slot.startswith("size")
        and not words.serves
        and fact.scope in (*GENERAL_SCOPES, "bottom", "dress", "shoes")
    )


def _add_avoidance(wish: Wish, fact: Fact) -> None:
    if fact.stance in (Stance.ALLERGIC, Stance.AVOIDS) and fact.value not in glossary().facets:
        wish.shunned_words.append(fact.value)
        wish.musts.append(Need(fact.label, fact=fact.pk))
    elif fact.stance in (Stance.ALLERGIC, Stance.AVOIDS) or (
        fact.slot in ("diet", "condition") and glossary().related(fact.value, "bars")
    ):
        wish.musts.append(avoiding(fact.value, name_of(fact.value, fact.label), fact))


def _scope(scope: str, words: Vocabulary) -> frozenset[str]:
    return frozenset(words.traits_of_kind(scope))


def _sizes(facts: Sequence[Fact], words: Vocabulary) -> list[Need]:
    """A size for dresses goes before the everyday size, which covers all other clothes."""
    needs: list[Need] = []
    covered: dict[str, set[str]] = {}
    for fact in sorted(facts, key=lambda fact: fact.scope in GENERAL_SCOPES):
        if (months := months_of(fact.value)) is not None:
            needs.append(aged(months + (timezone.now() - fact.last_said_at).days // 30, capfirst(phrase(fact)), fact))
        about = [frozenset({f"sized:{system_of(fact.value)}"})]
        if fact.scope:
            about.append(_scope("clothing" if fact.scope in GENERAL_SCOPES else fact.scope, words))
        elif fact.subject is None and fact.slot == "size-letter" and not words.serves:
            about.append(frozenset({"is:clothing", "is:glove", "is:helmet", "is:hat", "is:belt", "is:knee-support"}))
        taken = covered.setdefault(fact.slot, set())
        needs.append(_need(fact, any_of={f"size:{fact.value}"}, about=tuple(about), unless=frozenset(taken)))
        taken |= about[-1]
    return needs


def _budgets(facts: Sequence[Fact], words: Vocabulary) -> list[Need]:
    needs: list[Need] = []
    covered: set[str] = set()
    for fact in sorted(facts, key=lambda fact: (fact.expires_at is None, not fact.scope, fact.subject is None)):
        about = (_scope(fact.scope, words),) if fact.scope else ()
        needs.append(_need(fact, highest=Decimal(fact.value), about=about, unless=frozenset(covered)))
        if not fact.scope:
            break
        covered |= about[0]
    return needs


def _need(fact: Fact, **test: object) -> Need:
    return Need(capfirst(phrase(fact)), fact=fact.pk, **test)  # type: ignore[arg-type]


def _add_taste(wish: Wish, fact: Fact, ask: Ask, words: Vocabulary) -> None:
    book = glossary()
    facet = "colour" if fact.slot == "colour" else book.facets.get(fact.value, "")
    asked = [want for want in [*ask.kinds, *ask.wants] if not want.against]
    if any(fact.value in book.lineage(want.value) for want in asked) and fact.stance == Stance.DISLIKES:
        return
    about = (_scope(fact.scope, words),) if fact.scope else ()
    if fact.stance == Stance.DISLIKES:
        wish.needs.append(Need(none_of=_marks(fact), about=about, fact=fact.pk))
        wish.tastes.append(Need(none_of={f"has:{fact.value}"}, about=(frozenset({"is:gift-set"}),)))
    elif fact.slot.startswith("pack"):
        if not any(system_of(want.value) == system_of(fact.value) for want in ask.of_facet("size")):
            wish.tastes.append(_need(fact, any_of={f"size:{fact.value}"}, about=about))
    elif (is_scale(facet) or facet in ("colour", "pattern")) and any(want.facet == facet for want in asked):
        return
    elif fact.stance == Stance.ONLY or is_scale(facet) or (fact.stance == Stance.LIKES and ask.recipient and ask.kinds):
        # A present is chosen by what they like, and by nothing else.
        _add_narrowing(wish, fact, about, words)
    elif fact.stance == Stance.LIKES:
        # She who likes iced coffee likes it more than iced tea, and iced tea more than hot.
        wish.likes += [_need(fact, any_of=_marks(fact), about=about)]


def _add_narrowing(wish: Wish, fact: Fact, about: tuple[frozenset[str], ...], words: Vocabulary) -> None:
    facet = glossary().facets.get(fact.value, "")
    lacked = glossary().related(fact.value, "lacks")
    if lacked:
        wish.tastes.append(
            Need(none_of={f"{prefix}:{each}" for each in lacked for prefix in ("has", "risk")}, fact=fact.pk)
        )
    if is_scale(facet):
        # Made for another skin type is worse than made for any.
        meant, rivals = words.picks.traits(fact.value)
        wish.tastes.append(_need(fact, any_of=_marks(fact) | meant, about=({f"facet:{facet}", *rivals},)))
    else:
        wish.tastes.append(_need(fact, any_of=_marks(fact), about=about))
    if fact.slot == "colour":
        wish.tastes.append(Need(any_of={f"option:{fact.value}"}, about=about))


def _marks(fact: Fact) -> frozenset[str]:
    """The traits by which a product shows that it has the fact's value."""
    facet = glossary().facets.get(fact.value)
    if facet is None:
        return frozenset(f"word:{word}" for word in terms(fact.value)[:1])
    if facet == "kind":
        # "Only matcha" is about a cake as much as a tea.
        return frozenset({f"is:{fact.value}", *([] if fact.stance == Stance.DISLIKES else [f"has:{fact.value}"])})
    risk = {f"risk:{fact.value}"} if fact.stance == Stance.DISLIKES and facet == "substance" else set()
    return frozenset({f"has:{fact.value}", *risk})


def _add_audience(
    wish: Wish, ask: Ask, people: Sequence[Node | None], facts: Sequence[Fact], words: Vocabulary
) -> None:
    pets = {node.relation for node in people if node and node.type == Node.Type.PET}
    pets |= {species_of(fact.value) for fact in facts if fact.slot == "has"}
    if ask.recipient and ask.recipient.type == Node.Type.PET:
        pets = {ask.recipient.relation}
    if len(pets) == 1 and not ask.of_facet("animal"):
        wish.musts.append(for_species(pets.pop()))
    relation = ask.recipient.relation if ask.recipient else ""
    sizes = [want.value for want in ask.of_facet("size")] + [
        fact.value for fact in facts if fact.slot.startswith("size")
    ]
    is_young = glossary().lineage(relation) & {"offspring", "young-relative"}
    if any(system_of(size) == "y" for size in sizes):
        wish.tastes.append(Need(any_of={"is:kids", "sized:y", "facet:age"}))
    elif not is_young and not ask.of_facet("audience") and not words.serves:
        wish.tastes.append(Need(none_of={"is:kids"}))
    for gender in glossary().related(relation, "suggests"):
        other = "women" if gender == "men" else "men"
        wish.tastes.append(Need(none_of={f"is:{other}"}, unless={f"is:{gender}", "is:unisex"}))
