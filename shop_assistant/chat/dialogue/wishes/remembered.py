"""How facts filter products: avoidances, sizes, models and budgets."""

from collections.abc import Sequence
from decimal import Decimal

from django.utils import timezone
from django.utils.text import capfirst

from catalog.vocabulary import Vocabulary
from catalog.wishes import Need, Traits, Wish
from language.lexicon import glossary
from language.lexicon.ages import months_of
from language.lexicon.sizes import system_of
from memory.facts.rules.sizes import WORN_SYSTEMS
from memory.facts.wording import name_of, phrase
from memory.models import Fact, Node
from shop_assistant.chat.dialogue.state import Ask
from shop_assistant.chat.dialogue.wishes.audience import add_audience, shopping_for
from shop_assistant.chat.dialogue.wishes.needs import aged, avoiding, need_from, picking, scope_of
from shop_assistant.chat.dialogue.wishes.tastes import add_taste

GENERAL_SCOPES = ("", "top", "clothing")
WORN = frozenset({"is:clothing", "is:glove", "is:helmet", "is:hat", "is:belt", "is:knee-support"})


def add_remembered(wish: Wish, ask: Ask, facts: Sequence[Fact], words: Vocabulary) -> None:
    people = shopping_for(ask, facts, serves=words.serves)
    latest_first = facts[::-1]
    # What holds just for now goes before what lasts.
    ordered = sorted(latest_first, key=lambda fact: fact.expires_at is None)
    theirs = [fact for fact in ordered if fact.subject in people]
    for fact in theirs:
        _add_avoidance(wish, fact)
    theirs = _unambiguous(theirs, people, words)
    if not any(system_of(want.value) in WORN_SYSTEMS for want in ask.of_facet("size")):
        wish.needs += _sizes([fact for fact in theirs if fact.slot.startswith("size")], words)
    wish.needs += _picks([fact for fact in theirs if not ask.of_facet(fact.slot)], words)
    if not ask.lowest and not ask.highest:
        wish.needs += _budgets([f for f in ordered if f.slot == "budget" and f.subject in (*people, None)], words)
    for fact in theirs:
        add_taste(wish, fact, ask, words)
    add_audience(wish, ask, people, theirs, words)
    if _has_a_pet(ask, [fact for fact in facts if not ask.recipient or fact.subject in people]):
        wish.needs.append(Need(none_of={"risk:pet-toxic"}))


def _add_avoidance(wish: Wish, fact: Fact) -> None:
    is_avoided = fact.stance in (Fact.Stance.ALLERGIC, Fact.Stance.AVOIDS)
    if is_avoided and fact.value not in glossary().facets:
        wish.shunned_words.append(fact.value)
        wish.musts.append(Need(fact.label, fact=fact.pk))
    elif is_avoided or (fact.slot in ("diet", "condition") and glossary().related(fact.value, "bars")):
        wish.musts.append(avoiding(fact.value, name_of(fact.value, fact.label), fact=fact.pk))


def _unambiguous(facts: list[Fact], people: Sequence[Node | None], words: Vocabulary) -> list[Fact]:
    """With several that it could be for, all their avoidances count, and none of their sizes or tastes."""
    if len(set(people) - {None}) > 1:
        facts = [fact for fact in facts if not fact.subject]
    if len(people) > 1 and not words.serves:
        facts = [fact for fact in facts if not _is_her_clothes_size(fact)]
    return facts


def _is_her_clothes_size(fact: Fact) -> bool:
    is_worn = fact.scope in (*GENERAL_SCOPES, "bottom", "dress", "shoes")
    return is_worn and fact.slot.startswith("size") and not fact.subject


def _sizes(facts: Sequence[Fact], words: Vocabulary) -> list[Need]:
    """A size for dresses goes before the everyday size, which covers all other clothes."""
    needs: list[Need] = []
    covered: dict[str, set[str]] = {}
    for fact in sorted(facts, key=lambda fact: fact.scope in GENERAL_SCOPES):
        if (months := months_of(fact.value)) is not None:
            months_since = (timezone.now() - fact.last_said_at).days // 30
            needs.append(aged(months + months_since, capfirst(phrase(fact)), fact=fact.pk))
        about = _sized_by(fact, words)
        taken = covered.setdefault(fact.slot, set())
        needs.append(need_from(fact, any_of={f"size:{fact.value}"}, about=about, unless=frozenset(taken)))
        taken |= about[-1]
    return needs


def _sized_by(fact: Fact, words: Vocabulary) -> tuple[Traits, ...]:
    same_system = {f"sized:{system_of(fact.value)}"}
    if fact.scope:
        return same_system, words.traits_of_kind("clothing" if fact.scope in GENERAL_SCOPES else fact.scope)
    if fact.subject is None and fact.slot == "size-letter" and not words.serves:
        return same_system, WORN
    return (same_system,)


def _picks(facts: Sequence[Fact], words: Vocabulary) -> list[Need]:
    first = {fact.slot: fact for fact in reversed(facts) if fact.slot.startswith("option")}
    return [picking(words, fact.value, capfirst(phrase(fact)), fact=fact.pk) for fact in first.values()]


def _budgets(facts: Sequence[Fact], words: Vocabulary) -> list[Need]:
    """A budget for shoes goes before the general one, which covers all else."""
    needs: list[Need] = []
    covered: set[str] = set()
    for fact in sorted(facts, key=lambda fact: (fact.expires_at is None, not fact.scope, fact.subject is None)):
        about = scope_of(fact, words)
        needs.append(need_from(fact, highest=Decimal(fact.value), about=about, unless=frozenset(covered)))
        if not about:
            break
        covered |= about[0]
    return needs


def _has_a_pet(ask: Ask, household: Sequence[Fact]) -> bool:
    if any(want.facet == "animal" for want in ask.wants):
        return True
    return any(fact.slot == "has" or (fact.subject and fact.subject.type == Node.Type.PET) for fact in household)
