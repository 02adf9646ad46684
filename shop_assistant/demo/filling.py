from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from catalog.importers import import_products
from catalog.models import Order, Product, Shop
from infrastructure.locks import Lock
from memory.knowledge import articles
from memory.knowledge.models import Article, Revision
from memory.models import Shopper
from memory.profiles import summarise
from memory.shoppers import set_consent
from memory.turns import open_conversation
from providers.routing import has_provider
from shop_assistant.chat.turn import Message, answer
from shop_assistant.demo import files

AUTHOR = "process:demo"


@transaction.atomic
def fill_empty_shop() -> None:
    """All or nothing, so an interrupted start is completed by the next. A shop with anything in it is left alone."""
    Shop.current()
    shop = Shop.objects.select_for_update().get()
    if shop.name or any(model.objects.exists() for model in (Product, Order, Article, Shopper)):
        return
    _add_products()
    _add_articles()
    for external_id, visits in files.read("shoppers").items():
        _add_shopper(external_id, visits)


def _add_products() -> None:
    import_products(files.DATA / "products.csv", is_sample=True)
    products = list(Product.objects.only("handle"))
    for product in products:
        product.image = f"/samples/{files.read('pictures')[product.handle]}.svg"
    Product.objects.bulk_update(products, ["image"])


def _add_articles() -> None:
    Lock.ARTICLES.take()
    samples = [Article(generated=articles.signature(AUTHOR), **values) for values in files.read("faq")]
    articles.store(samples, by=AUTHOR, action=Revision.Action.IMPORTED, as_samples=True)


def _add_shopper(external_id: str, visits: dict[int, list[str]]) -> None:
    shopper = Shopper.objects.create(external_id=external_id, is_sample=True)
    set_consent(shopper, remember=True, remember_sensitive=True, source="sample")
    for days_ago, texts in visits.items():
        conversation = open_conversation(shopper, f"{days_ago} days ago", channel="web")
        for minutes, text in enumerate(texts):
            at = timezone.now() - timedelta(days=days_ago, minutes=-minutes)
            answer(Message(conversation, text, at=at, composer_only=True))
    # A model would hold up the start. The worker gets to it later.
    if not has_provider():
        summarise(shopper)
