"""What shoppers asked about a product that its listing does not say."""

from django.db.models import F
from django.utils import timezone

from catalog.listing_search import search_listing
from catalog.models import Product
from memory.knowledge.gaps import PERIOD
from memory.models import Trace

MOST_SHOWN = 10


def unanswered_about(product: Product) -> list[str]:
    """The latest first. A question leaves the list once the listing answers it."""
    traces = Trace.objects.filter(
        unanswered=True,
        intent=Trace.PRODUCT_QUESTION,
        created_at__gte=timezone.now() - PERIOD,
        offers__contains=[{"product": product.pk}],
    )
    asked = traces.order_by("-created_at").values_list(F("reply__reply_to__text"), flat=True)[:MOST_SHOWN]
    return [text for text in dict.fromkeys(asked) if text and not search_listing(product, text).is_sure]
