"""Recomputing traits after an upgrade has changed how they are derived."""

from django.db import transaction
from django.db.models import Q, QuerySet

from catalog.models import Product
from catalog.traits import traits_version
from catalog.writer.products import recompute
from infrastructure.locks import Lock

BATCH_SIZE = 200


def outdated_products() -> QuerySet[Product]:
    version = traits_version()
    # Unlike "not equal", two ranges can use the index.
    return Product.objects.filter(Q(traits_version__lt=version) | Q(traits_version__gt=version))


@transaction.atomic
def recompute_outdated() -> int:
    """Returns how many products were done. Call it again until that is 0."""
    if not Lock.PRODUCTS.take_if_free():
        return 0
    products = list(outdated_products()[:BATCH_SIZE])
    recompute(products)
    return len(products)
