"""Recomputing traits after an upgrade has changed how they are derived."""

from operator import attrgetter

from django.db import transaction
from django.db.models import Q, QuerySet

from catalog.models import Product
from catalog.search.indexing import entry_for
from catalog.traits import product_traits, traits_version
from catalog.variant_traits import variant_traits
from catalog.writer.products import recompute
from infrastructure.locks import Lock

BATCH_SIZE = 200
_TEXTS = attrgetter("name_terms", "detail_terms", "embedded_text")


def outdated_products() -> QuerySet[Product]:
    version = traits_version()
    # Unlike "not equal", two ranges can use the index.
    return Product.objects.filter(Q(traits_version__lt=version) | Q(traits_version__gt=version))


@transaction.atomic
def recompute_outdated() -> int:
    """Returns how many products were done. Call it again until that is 0."""
    if not Lock.PRODUCTS.take_if_free():
        return 0
    outdated = outdated_products().select_related("entry").defer("entry__embedding").prefetch_related("variants")
    products = list(outdated[:BATCH_SIZE])
    # An upgrade changes few, and each one that is written costs an insertion into the vector index.
    recompute([product for product in products if _would_change(product)])
    return Product.objects.filter(pk__in=[product.pk for product in products]).update(traits_version=traits_version())


def _would_change(product: Product) -> bool:
    variants = list(product.variants.all())
    if product.traits != product_traits(product) or any(each.traits != variant_traits(each) for each in variants):
        return True
    return not hasattr(product, "entry") or _TEXTS(product.entry) != _TEXTS(entry_for(product, variants))
