"""Makes products findable: by their words at once, and by their meaning as soon as there is a vector."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice

from django.db import connection, transaction
from django.db.models import Max

from catalog.models import Product, ProductEntry, Variant
from catalog.search.terms import concept_terms, joined_terms, sku_terms, word_terms
from catalog.search.vectors import ensure_vector_index
from catalog.specifications import specification_text
from infrastructure.locks import Lock
from language.embeddings import embed, model_name
from language.embeddings.stored import BATCH, fill, lacks_vector

DESCRIPTION_CHARACTERS = 2000
EMBEDDED_DESCRIPTION_CHARACTERS = 200
_PRODUCTS_AT_ONCE = 1000


def index_products(products: Iterable[Product]) -> None:
    """Call after saving products and their variants. A vector is kept unless the text behind it changed."""
    remaining = iter(products)
    while batch := list({product.pk: product for product in islice(remaining, _PRODUCTS_AT_ONCE)}.values()):
        variants = defaultdict(list)
        for variant in Variant.objects.filter(product__in=batch).only("product_id", "sku", "options"):
            variants[variant.product_id].append(variant)
        _store([entry_for(product, variants[product.pk]) for product in batch])


@transaction.atomic
def advance_revision() -> None:
    """Call after hiding, showing or deleting products, so that every process drops what it knew of the catalogue."""
    revision = _next_revision()
    ProductEntry.objects.filter(pk__in=ProductEntry.objects.values("pk")[:1]).update(revision=revision)


def entry_for(product: Product, variants: Sequence[Variant]) -> ProductEntry:
    title = word_terms(product.title)
    labels = word_terms(f"{product.brand} {product.category}") + _concepts(product, "is")
    name = title + [term for term in dict.fromkeys(labels) if term not in title]
    options = dict.fromkeys(str(value) for variant in variants for value in variant.options.values())
    texts = [
        text[:DESCRIPTION_CHARACTERS] for text in (product.description, specification_text(product.specifications))
    ]
    details = word_terms(" ".join([*product.tags, *options, *texts])) + joined_terms(product.title)
    details += _concepts(product, "has") + [term for variant in variants for term in sku_terms(variant.sku)]
    embedded = [product.title, product.category, product.description[:EMBEDDED_DESCRIPTION_CHARACTERS]]
    return ProductEntry(
        product_id=product.pk,
        name_terms=" ".join(name),
        detail_terms=" ".join(sorted(set(details) - set(name))),
        embedded_text=". ".join(filter(None, embedded)),
    )


def _concepts(product: Product, relation: str) -> list[str]:
    prefix = f"{relation}:"
    return concept_terms(sorted(trait.removeprefix(prefix) for trait in product.traits if trait.startswith(prefix)))


def _store(entries: list[ProductEntry]) -> None:
    """Each gets a new revision, since its traits may have changed even if its terms have not."""
    stored = dict(
        ProductEntry.objects.filter(pk__in=[entry.pk for entry in entries]).values_list("pk", "embedded_text")
    )
    same_text = [entry for entry in entries if stored.get(entry.pk) == entry.embedded_text]
    new_text = [entry for entry in entries if stored.get(entry.pk) != entry.embedded_text]
    with transaction.atomic():
        revision = _next_revision()
        _upsert(same_text, revision)
        _upsert(new_text, revision, "embedded_text", "embedding", "embedding_model")


def _upsert(entries: list[ProductEntry], revision: int, *more_fields: str) -> None:
    for entry in entries:
        entry.revision = revision
    fields = ["name_terms", "detail_terms", "revision", *more_fields]
    ProductEntry.objects.bulk_create(entries, update_conflicts=True, unique_fields=["product"], update_fields=fields)


def _next_revision() -> int:
    """Writers queue here until they commit. The clock keeps the number of a deleted entry from being used again."""
    Lock.PRODUCT_INDEX.take()
    with connection.cursor() as cursor:
        cursor.execute("SELECT (date_part('epoch', clock_timestamp()) * 1e6)::bigint")
        now: int = cursor.fetchone()[0]
    return max(now, (ProductEntry.objects.aggregate(latest=Max("revision"))["latest"] or 0) + 1)


def pending_count() -> int:
    return ProductEntry.objects.filter(lacks_vector()).count()


def embed_pending_products() -> int:
    """Embed for a while, and return how many products were done. Call again until that is 0."""
    return fill(_embed_batch)


def _embed_batch() -> int:
    pending = ProductEntry.objects.filter(lacks_vector()).order_by("embedding_model")
    texts = dict(pending.values_list("pk", "embedded_text")[:BATCH])
    if not texts:
        return 0
    vectors = dict(zip(texts, embed(list(texts.values())), strict=True))
    ensure_vector_index(dimensions=len(next(iter(vectors.values()))))
    with transaction.atomic():
        # Rows that an import holds, or has rewritten meanwhile, are left for the next round.
        free = ProductEntry.objects.filter(pk__in=texts).defer("embedding").select_for_update(skip_locked=True)
        entries = [entry for entry in free if entry.embedded_text == texts[entry.pk]]
        for entry in entries:
            entry.embedding, entry.embedding_model = vectors[entry.pk], model_name()
        ProductEntry.objects.bulk_create(
            entries, update_conflicts=True, unique_fields=["product"], update_fields=["embedding", "embedding_model"]
        )
    return len(entries)
