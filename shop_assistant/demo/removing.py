from django.db import transaction

from catalog.models import Product
from catalog.writer import delete_products
from memory.erasure import erase
from memory.knowledge import importing
from memory.knowledge.models import Article
from memory.models import Shopper


def has_samples() -> bool:
    return any(model.objects.filter(is_sample=True).exists() for model in (Product, Article, Shopper))


@transaction.atomic
def remove_samples() -> None:
    """A product or article that somebody edited is the shop's own, and stays."""
    delete_products(Product.objects.filter(is_sample=True))
    remove_articles_and_shoppers()


def remove_articles_and_shoppers(*, preview: bool = False) -> tuple[int, int]:
    """How many of each. The shoppers' unanswered questions go with them."""
    shoppers = list(Shopper.objects.filter(is_sample=True))
    if not preview:
        for shopper in shoppers:
            erase(shopper)
    return importing.remove_samples(preview=preview), len(shoppers)
