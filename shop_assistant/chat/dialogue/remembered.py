"""How facts act on products: sizes, avoidances and budgets filter them, and tastes narrow and rank them."""

from collections.abc import Sequence
from decimal import Decimal

from django.utils.text import capfirst

from catalog.models import Product
from catalog.wishes import Need, Wish
from language.lexicon import glossary
from language.lexicon.concepts import is_scale
from language.lexicon.sizes import system_of
from language.words import terms
from memory.facts.nodes import find_node
from memory.facts.rules.people import species_of
from memory.facts.rules.sizes import WORN_SYSTEMS
from memory.facts.wording import name_of, phrase
from memory.models import Fact, Node
from shop_assistant.chat.dialogue.state import Ask

Stance = Fact.Stance
GENERAL_SCOPES = ("", "top", "clothing")
SAMPLE = 40


def add_remembered(wish: Wish, ask: Ask, facts: Sequence[Fact]) -> None:
    people = _shopping_for(ask, facts)
    # What holds just for now goes first, then the latest.
    ordered = sorted(facts[::-1], key=lambda fact: fact.expires_at is None)
    theirs = [fact for fact in ordered if fact.subject in people]
    # With several pets that it could be for, all their avoidances count, and none of their tastes.
    particular = theirs if len(set(people) - {None}) <= 1 else [fact for fact in theirs if not fact.subject]
    if any(node and node.type == Node.Type.PET for node in people):
        particular = [fact for fact in particular if fact.subject or not _is_own_size(fact)]
    for fact in theirs:
        _add_avoidance(wish, fact)
    if not any(system_of(want.value) in WORN_SYSTEMS for want in ask.of_facet("size")):
        wish.needs += _sizes([fact for fact in particular if fact.slot.startswith("size")])
    if not ask.lowest and not ask.highest:
        wish.needs += _budgets([fact for fact in ordered if fact.slot == "budget" and fact.subject in (*people, None)])
    for fact in particular:
        _add_taste(wish, fact, ask)
    _add_audience(wish, ask, people, particular)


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


def _shopping_for(ask: Ask, facts: Sequence[Fact]) -> list[Node | None]:
    """None is the shopper. Cat food is for her cat, even if she does not say so."""
    nodes = list({fact.subject for fact in facts if fact.subject})
    pets = [node for node in nodes if node.type == Node.Type.PET]
    if ask.recipient:
        node = find_node(nodes, ask.recipient)
        alike = [each for each in nodes if node and each.relation == node.relation and not ask.recipient.name]
        # What she likes to buy for her pet, she tells as her own habit.
        herself = [None] if ask.recipient.type == Node.Type.PET else []
        if node or herself or ask.recipient.relation != "offspring" or not pets:
            return [*herself, *(alike or filter(None, [node]))]
        return [None, *pets]  # To many an owner, "the kids" are the cats.
    lineages = {each for want in [*ask.kinds, *ask.of_facet("animal")] for each in glossary().lineage(want.value)}
    if species := {each for each in lineages if glossary().facets[each] == "animal"}:
        return [None, *(pet for pet in pets if pet.relation in species)]
    if any("kids" in glossary().lineage(want.value) for want in ask.of_facet("audience")):
        return [node for node in nodes if "offspring" in glossary().lineage(node.relation)]
    return [None, *pets] if not ask.for_herself and (not pets or _is_for_animals(ask)) else [None]


def _is_for_animals(ask: Ask) -> bool:
    """Whether, in this shop, most things of the kind asked for are for animals."""
    products = Product.objects.filter(published=True)
    if ask.kinds:
        products = products.filter(traits__overlap=[f"is:{kind.value}" for kind in ask.kinds])
    sample = list(products.values_list("traits", flat=True)[:SAMPLE])
    animals = {f"is:{each}" for each in glossary().members["animal"]}
    return sum(not animals.isdisjoint(traits) for traits in sample) * 2 > len(sample) or (
        not sample and bool(ask.kinds)
    )


def _is_own_size(fact: Fact) -> bool:
    return fact.slot.startswith("size") and fact.scope in ("top", "clothing", "bottom", "dress", "shoes")


def _add_avoidance(wish: Wish, fact: Fact) -> None:
    if fact.stance in (Stance.ALLERGIC, Stance.AVOIDS) and fact.value not in glossary().facets:
        wish.shunned_words.append(fact.value)
        wish.musts.append(Need(fact.label, fact=fact.pk))
    elif fact.stance in (Stance.ALLERGIC, Stance.AVOIDS) or (
        fact.slot in ("diet", "condition") and glossary().related(fact.value, "bars")
    ):
        wish.musts.append(avoiding(fact.value, name_of(fact.value, fact.label), fact))


def _scope(scope: str) -> frozenset[str]:
    return frozenset({f"is:{scope}"})


def _sizes(facts: Sequence[Fact]) -> list[Need]:
    """A size for dresses goes before the everyday size, which covers all other clothes."""
    needs: list[Need] = []
    covered: dict[str, set[str]] = {}
    for fact in sorted(facts, key=lambda fact: fact.scope in GENERAL_SCOPES):
        about = [frozenset({f"sized:{system_of(fact.value)}"})]
        if fact.scope:
            about.append(_scope("clothing" if fact.scope in GENERAL_SCOPES else fact.scope))
        elif fact.subject is None and fact.slot == "size-letter":
            about.append(frozenset({"is:clothing", "is:glove", "is:helmet", "is:hat", "is:belt", "is:knee-support"}))
        taken = covered.setdefault(fact.slot, set())
        needs.append(_need(fact, any_of={f"size:{fact.value}"}, about=tuple(about), unless=frozenset(taken)))
        taken |= about[-1]
    return needs


def _budgets(facts: Sequence[Fact]) -> list[Need]:
    needs: list[Need] = []
    covered: set[str] = set()
    for fact in sorted(facts, key=lambda fact: (fact.expires_at is None, not fact.scope, fact.subject is None)):
        about = (_scope(fact.scope),) if fact.scope else ()
        needs.append(_need(fact, highest=Decimal(fact.value), about=about, unless=frozenset(covered)))
        if not fact.scope:
            break
        covered |= about[0]
    return needs


def _need(fact: Fact, **test: object) -> Need:
    return Need(capfirst(phrase(fact)), fact=fact.pk, **test)  # type: ignore[arg-type]


def _add_taste(wish: Wish, fact: Fact, ask: Ask) -> None:
    book = glossary()
    facet = "colour" if fact.slot == "colour" else book.facets.get(fact.value, "")
    asked = [want for want in [*ask.kinds, *ask.wants] if not want.against]
    if any(fact.value in book.lineage(want.value) for want in asked) and fact.stance == Stance.DISLIKES:
        return
    about = (_scope(fact.scope),) if fact.scope else ()
    if fact.stance == Stance.DISLIKES:
        wish.needs.append(Need(none_of=_marks(fact), about=about, fact=fact.pk))
        wish.tastes.append(Need(none_of={f"has:{fact.value}"}, about=(frozenset({"is:gift-set"}),)))
    elif fact.slot.startswith("pack"):
        if not any(system_of(want.value) == system_of(fact.value) for want in ask.of_facet("size")):
            wish.tastes.append(_need(fact, any_of={f"size:{fact.value}"}, about=about))
    elif (is_scale(facet) or facet in ("colour", "pattern")) and any(want.facet == facet for want in asked):
        return
    elif fact.stance == Stance.ONLY or is_scale(facet):
        _add_narrowing(wish, fact, about)
    elif fact.stance == Stance.LIKES:
        # She who likes iced coffee likes it more than iced tea, and iced tea more than hot.
        wish.likes += [_need(fact, any_of=_marks(fact), about=about)]


def _add_narrowing(wish: Wish, fact: Fact, about: tuple[frozenset[str], ...]) -> None:
    facet = glossary().facets.get(fact.value, "")
    lacked = glossary().related(fact.value, "lacks")
    if lacked:
        wish.tastes.append(
            Need(none_of={f"{prefix}:{each}" for each in lacked for prefix in ("has", "risk")}, fact=fact.pk)
        )
    if is_scale(facet):
        # Made for another skin type is worse than made for any.
        wish.tastes.append(
            Need(any_of=_marks(fact), about=({f"facet:{facet}"},), label=capfirst(phrase(fact)), fact=fact.pk)
        )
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
        return frozenset({f"is:{fact.value}"})
    risk = {f"risk:{fact.value}"} if fact.stance == Stance.DISLIKES and facet == "substance" else set()
    return frozenset({f"has:{fact.value}", *risk})


def _add_audience(wish: Wish, ask: Ask, people: Sequence[Node | None], facts: Sequence[Fact]) -> None:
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
        wish.tastes.append(Need(any_of={"is:kids", "sized:y"}))
    elif not is_young and not ask.of_facet("audience"):
        wish.tastes.append(Need(none_of={"is:kids"}))
    for gender in glossary().related(relation, "suggests"):
        other = "women" if gender == "men" else "men"
        wish.tastes.append(Need(none_of={f"is:{other}"}, unless={f"is:{gender}", "is:unisex"}))
