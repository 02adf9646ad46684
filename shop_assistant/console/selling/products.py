"""Finding a product for a customer, to send as a card or to put on a bill."""

from catalog.models import Variant
from catalog.offers import Offer
from catalog.search import rank
from language.text import clean
from memory.facts.current import current_facts
from memory.facts.wording import describe
from memory.models import Conversation
from shop_assistant.chat.avoidances import conflicts

MOST_PRODUCTS = 6


def find_offers(query: str) -> list[Offer]:
    """By SKU, or else by the search that shoppers get."""
    if not (query := clean(query)[:200]):
        return []
    by_sku = list(Variant.objects.filter(sku__in=[query, query.upper()]).values_list("product", flat=True))
    return offers_of(
        by_sku[:MOST_PRODUCTS] or [hit.product_id for hit in rank(query, limit=MOST_PRODUCTS) if hit.coverage]
    )


def offers_of(product_ids: list[int]) -> list[Offer]:
    offers: dict[int, Offer] = {}
    for variant in Variant.objects.for_sale().filter(product__in=product_ids).select_related("product"):
        offers.setdefault(variant.product_id, Offer(variant.product, [])).variants.append(variant)
    return [offers[pk] for pk in dict.fromkeys(product_ids) if pk in offers]


def conflicts_in_words(conversation: Conversation | None, groups: list[list[Variant]]) -> list[str]:
    """For each group of variants, the customer's allergies and bans that it goes against."""
    facts = current_facts(conversation.shopper, conversation) if conversation else []
    found = (dict.fromkeys(fact for variant in group for fact in conflicts(facts, variant)) for group in groups)
    return [", ".join(map(describe, each)) for each in found]
