"""How remembered tastes narrow and rank products."""

from catalog.vocabulary import Vocabulary
from catalog.wishes import Need, Traits, Wish
from language.lexicon import glossary
from language.lexicon.concepts import is_scale
from language.lexicon.sizes import system_of
from language.words import terms
from memory.models import Fact
from shop_assistant.chat.dialogue.state import Ask
from shop_assistant.chat.dialogue.wishes.needs import need_from, scope_of

Stance = Fact.Stance


def add_taste(wish: Wish, fact: Fact, ask: Ask, words: Vocabulary) -> None:
    if _is_overruled(fact, ask):
        return
    about = scope_of(fact, words)
    if fact.stance == Stance.DISLIKES:
        wish.needs.append(Need(none_of=_marks(fact), about=about, fact=fact.pk))
        wish.tastes.append(Need(none_of={f"has:{fact.value}"}, about=({"is:gift-set"},)))
    elif fact.slot.startswith("pack"):
        wish.tastes.append(need_from(fact, any_of={f"size:{fact.value}"}, about=about))
    elif _narrows(fact, ask):
        _add_narrowing(wish, fact, about, words)
    elif fact.stance == Stance.LIKES:
        wish.likes.append(need_from(fact, any_of=_marks(fact), about=about))


def _facet_of(fact: Fact) -> str:
    return "colour" if fact.slot == "colour" else glossary().facets.get(fact.value, "")


def _is_overruled(fact: Fact, ask: Ask) -> bool:
    """Today she asks for what she dislikes, or for another pack, roast or colour than her usual one."""
    asked = [want for want in [*ask.kinds, *ask.wants] if not want.against]
    if fact.stance == Stance.DISLIKES:
        return any(fact.value in glossary().lineage(want.value) for want in asked)
    if fact.slot.startswith("pack"):
        return any(system_of(want.value) == system_of(fact.value) for want in ask.of_facet("size"))
    facet = _facet_of(fact)
    return (is_scale(facet) or facet in ("colour", "pattern")) and any(want.facet == facet for want in asked)


def _narrows(fact: Fact, ask: Ask) -> bool:
    """A liking only puts products first, except that a present is chosen by it."""
    is_for_a_present = fact.stance == Stance.LIKES and bool(ask.recipient and ask.kinds)
    return fact.stance == Stance.ONLY or is_scale(_facet_of(fact)) or is_for_a_present


def _add_narrowing(wish: Wish, fact: Fact, about: tuple[Traits, ...], words: Vocabulary) -> None:
    facet = glossary().facets.get(fact.value, "")
    if lacked := glossary().related(fact.value, "lacks"):
        signs = {f"{prefix}:{each}" for each in lacked for prefix in ("has", "risk")}
        wish.tastes.append(Need(none_of=signs, fact=fact.pk))
    if is_scale(facet):
        # Made for another skin type is worse than made for any.
        meant, rivals = words.picks.traits(fact.value)
        wish.tastes.append(need_from(fact, any_of=_marks(fact) | meant, about=({f"facet:{facet}", *rivals},)))
    else:
        wish.tastes.append(need_from(fact, any_of=_marks(fact), about=about))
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
