"""A wish starts from today's request, whose word outranks a remembered taste or size."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from catalog.models import Shop
from catalog.search import repair
from catalog.vocabulary import Vocabulary
from catalog.wishes import Need, Term, Wish
from language.lexicon import glossary
from language.lexicon.ages import months_of
from language.lexicon.concepts import is_scale
from language.lexicon.sizes import system_of
from language.words import terms
from memory.facts.wording import name_of, size_name
from memory.models import Fact
from shop_assistant.chat.dialogue.state import Ask, Want
from shop_assistant.chat.dialogue.wishes.needs import aged, avoiding, for_species, picking, word_traits
from shop_assistant.chat.dialogue.wishes.remembered import add_remembered

# Said of an occasion, not of the product, when there is anything better to go by.
OCCASIONS = {"gift", "birthday"}


def wish_for(ask: Ask, facts: Sequence[Fact], shop: Shop, words: Vocabulary) -> Wish:
    wish = Wish(query=" ".join(want.label for want in [*ask.kinds, *ask.wants] if not want.against))
    _add_kinds(wish, ask, words)
    has_tastes = bool(ask.recipient) and any(fact.subject and fact.stance in ("likes", "only") for fact in facts)
    for want in ask.wants:
        if want.value in OCCASIONS and (ask.kinds or has_tastes):
            continue
        if want.against:
            _add_against(wish, want)
        else:
            _add_wanted(wish, want, ask, words)
    _add_sizes(wish, ask)
    _add_colours(wish, ask)
    if ask.lowest or ask.highest:
        wish.needs.append(_price(ask, shop))
    add_remembered(wish, ask, facts, words)
    wish.tastes += _by_own_words(ask)
    return wish


def _add_kinds(wish: Wish, ask: Ask, words: Vocabulary) -> None:
    book = glossary()
    wish.kinds = {trait for kind in ask.kinds for trait in words.traits_of_kind(kind.value)}
    serving = {each for want in ask.of_facet("need") for each in book.related(want.value, "suggests")}
    for kind in ask.kinds:
        # The shop may file running shoes under sneakers, or have its own word for them.
        broader = {f"is:{each}" for each in book.ancestors(kind.value)}
        akin = {f"is:{each}" for each in serving if kind.value in each}
        titled = tuple({f"word:{word}"} for word in terms(kind.label))
        if broader:
            wish.else_kinds.append(({f"has:{kind.value}"}, broader))
        if akin:
            wish.else_kinds.append((akin,))
        if titled:
            wish.else_kinds.append(titled)
    if wish.kinds == {"is:food"}:
        wish.tastes.append(Need(none_of={"is:snack"}))


def _by_own_words(ask: Ask) -> list[Need]:
    """The glossary knows a fountain pen only as a pen."""
    book, narrower = glossary(), []
    for kind in ask.kinds:
        usual = set(terms(" ".join(spellings.get(kind.value, [""])[0] for spellings in book.spellings.values())))
        said = terms(kind.label)
        extra = [word for word in said if word not in usual] if usual.intersection(said) and len(ask.kinds) == 1 else []
        narrower += [Need(any_of={f"word:{word}"}) for word in extra[-1:]]
    return narrower


def _add_against(wish: Wish, want: Want) -> None:
    label = name_of(want.value, want.label)
    if want.facet == "size":
        wish.needs.append(Need(none_of={f"size:{want.value}"}))
    elif want.facet == "word":
        wish.needs.append(Need(none_of=word_traits(want.value)))
    elif want.facet == "substance":
        wish.musts.append(avoiding(want.value, label))
    elif want.facet not in ("need", "animal") and not want.facet.startswith("option"):
        prefix = "is" if want.facet == "kind" else "has"
        wish.needs.append(Need(_("not %(thing)s") % {"thing": label}, none_of={f"{prefix}:{want.value}"}))


def _add_wanted(wish: Wish, want: Want, ask: Ask, words: Vocabulary) -> None:
    label = name_of(want.value, want.label)
    if want.facet.startswith("option"):
        wish.needs.append(picking(words, want.value, want.label))
    elif want.facet == "word":
        wish.terms.append(Term("", word_traits(want.value) | {f"word:{repair(want.value)}"}, is_word=True))
    elif want.facet in ("diet", "condition") and glossary().related(want.value, "bars"):
        wish.musts.append(avoiding(want.value, label))
        wish.likes.append(Need(capfirst(label), any_of={f"has:{want.value}"}))
    elif want.facet not in ("size", "colour"):
        if want.facet == "animal" and ask.kinds:
            wish.musts.append(for_species(want.value, ask))
        wish.terms.append(_term(want, label, words, has_kind=bool(ask.kinds)))


def _term(want: Want, label: str, words: Vocabulary, *, has_kind: bool) -> Term:
    book = glossary()
    mentioned = {f"has:{want.value}", *_traits("no", book.related(want.value, "lacks"))}
    # With no kind named, "do you sell perfume?" is not met by a lotion that has some in it.
    is_the_product = not has_kind and want.facet in ("substance", "animal")
    serving = book.related(want.value, "suggests")
    return Term(
        "" if want.facet == "place" else capfirst(label),
        named=_named_for(want, words),
        mentioned=set() if is_the_product else mentioned,
        hinted=_traits("is", serving) | _traits("has", (each for each in serving if book.facets[each] != "kind")),
        matters=has_kind and (want.facet in ("substance", "pattern") or is_scale(want.facet)),
    )


def _named_for(want: Want, words: Vocabulary) -> set[str]:
    book = glossary()
    picked, _rivals = words.picks.traits(want.value)
    named = {f"is:{want.value}", f"option:{want.value}", *picked}
    if want.facet in ("place", "kind", "need"):
        named |= word_traits(want.label)
    if want.facet == "substance":
        # "The oat one" may be the one with oat milk.
        named |= {f"is:{each}" for each in book.members["substance"] if want.value in book.related(each, "has")}
    return named


def _add_sizes(wish: Wish, ask: Ask) -> None:
    for system in dict.fromkeys(system_of(want.value) for want in ask.of_facet("size")):
        sizes = [want.value for want in ask.of_facet("size") if system_of(want.value) == system]
        label = capfirst(_("size %(value)s") % {"value": "/".join(map(size_name, sizes))})
        if (months := months_of(sizes[0])) is not None:
            wish.needs.append(aged(months, label))
        wish.needs.append(Need(label, any_of=_traits("size", sizes), about=({f"sized:{system}"},)))
        wish.tastes.append(Need(any_of=_traits("size", sizes), unless={"facet:age"}))


def _add_colours(wish: Wish, ask: Ask) -> None:
    if not (colours := ask.of_facet("colour")):
        return
    values = [want.value for want in colours]
    label = "/".join(name_of(want.value, want.label) for want in colours)
    shades = {trait for value in values if value not in glossary().facets for trait in word_traits(value)}
    # ฟ้า is light blue, but a shop may well call it plain "Blue".
    families = [each for value in values for each in glossary().ancestors(value)]
    wish.needs.append(Need(capfirst(label), any_of=_traits("has", values) | _traits("option", families) | shades))
    wish.tastes.append(Need(any_of=_traits("option", values) | _traits("is", values)))
    wish.tastes.append(Need(any_of=_traits("has", values)))


def _traits(prefix: str, values: Iterable[str]) -> frozenset[str]:
    return frozenset(f"{prefix}:{value}" for value in values)


def _price(ask: Ask, shop: Shop) -> Need:
    lowest, highest = (Decimal(amount) if amount else None for amount in (ask.lowest, ask.highest))
    if highest is None:
        return Need(_("From %(price)s") % {"price": shop.money(lowest or Decimal(0))}, lowest=lowest)
    return Need(
        _("Within %(price)s") % {"price": shop.money(highest.to_integral_value("ROUND_UP"))},
        lowest=lowest,
        highest=highest,
    )
