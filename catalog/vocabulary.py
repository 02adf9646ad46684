"""The words that this shop's catalogue uses, which no glossary can know: brands, lines and shades."""

from functools import lru_cache

from catalog.models import Product, Variant
from catalog.search.word_index import current_index
from catalog.traits import option_traits
from language.lexicon import Token, scan
from language.words import fold, stem


def is_named(word: str) -> bool:
    """Whether a product has the word in its title, category, tags or brand."""
    return Product.objects.filter(published=True, traits__contains=[f"word:{stem(word)}"]).exists()


def brand_called(*words: str) -> str:
    traits = [f"word:{stem(word)}" for word in words]
    named = Product.objects.filter(published=True, traits__contains=traits, brand__icontains=words[0])
    return next(iter(named.values_list("brand", flat=True)[:1]), "")


def option_of(token: Token) -> str:
    """The option that has this for a value: "colour" for a shade called Sand. Empty if none has."""
    options = _options(current_index().revision)
    return options.get(f"option:{token.concept}") or options.get(f"word:{stem(token.word)}", "")


@lru_cache(maxsize=1)
def _options(revision: int) -> dict[str, str]:
    distinct = Variant.objects.filter(product__published=True).order_by().values_list("options", flat=True).distinct()
    options: dict[str, str] = {}
    for name, value in sorted({pair for each in distinct for pair in each.items()}):
        tokens, traits = scan(name, typos=False), option_traits(name, value)
        facet = next((token.value_of("facet") for token in tokens if token.has("facet")), "")
        is_amount = any(token.has("size", "pack") for token in tokens) or any(t.startswith("sized:") for t in traits)
        if facet or not is_amount:
            short = len(scan(value, typos=False)) <= 2
            wanted = ("option:", "word:") if short else ("option:",)
            options |= {trait: facet or f"option-{fold(name)}"[:60] for trait in traits if trait.startswith(wanted)}
    return options
