"""The words that this shop's catalogue uses, which no glossary can know: its categories, brands, shades and models."""

from collections import Counter
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import pairwise

from django.db.models import Count, Min, QuerySet

from catalog.models import Product, Variant
from catalog.picks.index import Picks
from catalog.picks.options import Option
from catalog.search.word_index import current_index
from catalog.traits import category_heads, option_traits
from language.lexicon import Token, concepts_in, glossary, scan
from language.lexicon.tokens import NOWHERE
from language.words import stem

SAMPLE = 200


def vocabulary() -> "Vocabulary":
    return _vocabulary(current_index().revision)


@lru_cache(maxsize=1)
def _vocabulary(revision: int) -> "Vocabulary":
    """Built again when the catalogue's words change, which stock and prices do not."""
    return Vocabulary()


def _published() -> QuerySet[Product]:
    return Product.objects.filter(published=True).order_by()


class Vocabulary:
    def __init__(self) -> None:
        self._kinds: dict[str, set[str]] = {}
        self._sold: dict[str, bool] = {}

    def mark(self, tokens: list[Token], in_mind: set[str]) -> list[Token]:
        """Reads option values as such, and the shop's own names for its categories as kinds of product."""
        marked = self.picks.mark(tokens, in_mind)
        return [self._as_kind(token, before) for before, token in pairwise([NOWHERE, *marked])]

    @cached_property
    def picks(self) -> Picks:
        values: dict[tuple[str, str], dict[str, None]] = {}
        kinds = {name: next(iter(concepts_in(name)[::-1]), name) for name in self._categories}
        for category, options in self._variants:
            for name, value in options.items():
                values.setdefault((kinds.get(category, category), name), {})[value] = None
        return Picks(Option(category, name, tuple(listed)) for (category, name), listed in values.items())

    def is_shade(self, token: Token) -> bool:
        """Whether it names one of the shop's colours, as Sand and Mocha may."""
        return not self._shades.isdisjoint({f"option:{token.concept}", f"word:{stem(token.word)}"})

    def is_option(self, token: Token) -> bool:
        return f"option:{token.concept}" in self._option_traits or self.is_shade(token)

    def is_named(self, *words: str) -> bool:
        """Whether a product has the words in its title, category, tags or brand."""
        return _published().filter(traits__contains=[f"word:{stem(word)}" for word in words]).exists()

    def sells(self, kind: str) -> bool:
        if kind not in self._sold:
            self._sold[kind] = _published().filter(traits__overlap=sorted(self.traits_of_kind(kind))).exists()
        return self._sold[kind]

    def covers(self, kind: str) -> bool:
        """Whether a fact can be about this kind alone. One about a thing that is not sold would apply to nothing."""
        return not self._categories or self.sells(kind)

    def brand_called(self, *words: str) -> str:
        named = _published().filter(
            traits__contains=[f"word:{stem(word)}" for word in words], brand__icontains=words[0]
        )
        return next(iter(named.values_list("brand", flat=True)[:1]), "")

    def traits_of_kind(self, kind: str) -> set[str]:
        """A category that the glossary cannot read is that kind too, if most of its products are."""
        own = f"is:{kind}" if kind in glossary().facets else f"type:{kind}"
        if own not in self._kinds:
            self._kinds[own] = {own} | self._alike(own if kind in glossary().facets else f"word:{kind}")
        return self._kinds[own]

    @cached_property
    def serves(self) -> str:
        """Either "pet" or "kids", in a shop whose goods are mostly not for the shopper herself."""
        sample = [set(traits) for traits in _published().order_by("handle").values_list("traits", flat=True)[:SAMPLE]]
        animals = {f"is:{animal}" for animal in glossary().members["animal"]}
        signs = {"pet": animals, "kids": {"has:kids", "facet:age", "is:nappy", "is:toy"}}
        for who, traits in signs.items():
            if 2 * sum(not traits.isdisjoint(each) for each in sample) > len(sample):
                return who
        return ""

    def _as_kind(self, token: Token, before: Token) -> Token:
        head = stem(token.word)
        counts = token.has("counter") and (before.number is not None or before.has("portion", "per"))
        if head not in self._heads or token.facet not in ("", "substance") or counts or token.cues - {"counter"}:
            return token
        if token.facet == "substance":
            return replace(token, cues=token.cues | {f"type:{head}", "type"})
        return replace(token, concept=self._heads[head] or head, facet="kind", cues=frozenset({"shelf"}))

    def _alike(self, sign: str) -> set[str]:
        named = Counter(_published().filter(traits__contains=[sign]).values_list("category", flat=True)[: SAMPLE * 5])
        unread = [
            name for name in named if name and not any(token.facet == "kind" for token in scan(name, typos=False))
        ]
        mostly = [name for name in unread if named[name] * 2 > self._categories[name] and named[name] > 1]
        return {f"type:{head}" for name in mostly for head in category_heads(name)[:1]}

    @cached_property
    def _categories(self) -> dict[str, int]:
        return dict(_published().values_list("category").annotate(count=Count("pk")))

    @cached_property
    def _heads(self) -> dict[str, str]:
        """The word that each category ends in ("case", of "Phone Case"), with the kind it stands for, if any."""
        kinds: dict[str, set[str]] = {}
        for name in self._categories:
            named = [token.concept for token in scan(name.rpartition(">")[2], typos=False) if token.facet == "kind"]
            for head in category_heads(name):
                kinds.setdefault(head, set()).add(named[0] if len(named) == 1 and _is_called(named[0], head) else "")
        return {head: named.pop() if len(named) == 1 else "" for head, named in kinds.items()}

    @cached_property
    def _variants(self) -> list[tuple[str, dict[str, str]]]:
        """Each category's distinct options, in the order that the shop lists them."""
        variants = Variant.objects.filter(product__published=True).exclude(options={})
        rows = variants.values_list("product__category", "options").annotate(first=Min("pk")).order_by("first")
        return [(category, options) for category, options, _first in rows]

    @cached_property
    def _options(self) -> set[tuple[str, str]]:
        return {pair for _category, options in self._variants for pair in options.items()}

    @cached_property
    def _option_traits(self) -> set[str]:
        return {trait for pair in self._options for trait in option_traits(*pair)}

    @cached_property
    def _shades(self) -> set[str]:
        names = {name for name, _value in self._options}
        colours = {name for name in names if any(token.has("facet:colour") for token in scan(name, typos=False))}
        shades = [(name, value) for name, value in self._options if name in colours and " " not in value]
        return {trait for shade in shades for trait in option_traits(*shade)}


def _is_called(kind: str, word: str) -> bool:
    return any(word in text for spellings in glossary().spellings.values() for text in spellings[kind])
