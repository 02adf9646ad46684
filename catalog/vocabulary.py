"""The words that this shop's catalogue uses, which no glossary can know: brands, lines and names."""

from catalog.models import Product
from language.words import stem


def is_named(*words: str) -> bool:
    """Whether one product has all these words in its title, category, tags or brand, or in an option."""
    traits = [f"word:{stem(word)}" for word in words]
    products = Product.objects.filter(published=True)
    return products.filter(traits__contains=traits).exists() or _is_option(traits)


def brand_called(*words: str) -> str:
    traits = [f"word:{stem(word)}" for word in words]
    named = Product.objects.filter(published=True, traits__contains=traits, brand__icontains=words[0])
    return next(iter(named.values_list("brand", flat=True)[:1]), "")


def _is_option(traits: list[str]) -> bool:
    return Product.objects.filter(published=True, variants__traits__contains=traits).exists()
