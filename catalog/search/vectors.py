"""Finds products by meaning, through an HNSW index for the model in use."""

from hashlib import sha256

from django.contrib.postgres.indexes import OpClass
from django.db import connection
from django.db.models import F, Func, IntegerField, Q, QuerySet, Value
from django.db.models.functions import Cast
from django.db.models.lookups import Exact
from pgvector.django import HalfVectorField, HnswIndex, MaxInnerProduct

from catalog.models import Product, ProductEntry
from infrastructure.sql import execute_prepared
from language.embeddings import Vector, model_name
from language.embeddings.stored import Half

INDEXED_FROM = 1000  # Fewer products are quicker to scan.
MAX_INDEXED_DIMENSIONS = 4000
MAX_SCANNED = 2000
_INDEX_PREFIX = "product_hnsw_"
_DIMENSIONS = Func("embedding", function="vector_dims", output_field=IntegerField())
_COSINES = """
    SELECT product_id, -(embedding <#> $1::halfvec) FROM catalog_productentry
    WHERE product_id = ANY($2) AND embedding_model = $3 AND vector_dims(embedding) = vector_dims($1)
"""


def nearest(vector: Vector, *, among: QuerySet[Product], limit: int, catalogue_size: int) -> dict[int, float]:
    """The cosines of the closest products, by id."""
    passing = _distances(vector).filter(product__in=among.values("pk"))
    closest = []
    if catalogue_size >= INDEXED_FROM:
        with connection.cursor() as cursor:
            # HNSW filters after its scan, so it must scan on until enough rows have passed.
            cursor.execute(f"SET hnsw.iterative_scan = relaxed_order; SET hnsw.max_scan_tuples = {MAX_SCANNED}")
        closest = list(passing.order_by("distance")[:limit])
    if len(closest) < limit:
        # So few pass that comparing them all is quicker, and misses none. Adding 0 keeps Postgres off the index.
        closest = list(passing.order_by(F("distance") + 0.0)[:limit])
    return {product_id: -distance for product_id, distance in closest}


def cosines(vector: Vector, product_ids: list[int]) -> dict[int, float]:
    """By id. Products whose vector is still to come are missing."""
    return dict(execute_prepared(_COSINES, Half(vector).to_text(), product_ids, model_name()) if product_ids else [])


def _distances(vector: Vector) -> QuerySet[ProductEntry, tuple[int, float]]:
    model, dimensions = model_name(), len(vector)
    distance = MaxInnerProduct(_sized(dimensions), Cast(Value(Half(vector).to_text()), HalfVectorField()))
    comparable = ProductEntry.objects.filter(_comparable(model, dimensions))
    return comparable.annotate(distance=distance).values_list("pk", "distance")


def _sized(dimensions: int) -> Cast:
    return Cast("embedding", HalfVectorField(dimensions=dimensions))


def _comparable(model: str, dimensions: int) -> Q:
    return Q(Exact(_DIMENSIONS, dimensions), embedding_model=model)


def ensure_vector_index(*, dimensions: int) -> None:
    """Make this model's index and drop those of earlier ones. Done before its vectors come, it takes no time."""
    name = _INDEX_PREFIX + sha256(f"{model_name()} {dimensions}".encode()).hexdigest()[:16]
    existing = _index_names()
    for outdated in existing - {name}:
        with connection.cursor() as cursor:
            cursor.execute(f"DROP INDEX CONCURRENTLY IF EXISTS {connection.ops.quote_name(outdated)}")
    if name in existing or dimensions > MAX_INDEXED_DIMENSIONS or ProductEntry.objects.count() < INDEXED_FROM:
        return
    expression = OpClass(_sized(dimensions), name="halfvec_ip_ops")
    with connection.schema_editor() as editor:
        # Waits for writers and for another worker doing the same, and lets searches go on meanwhile.
        editor.execute(f"LOCK {ProductEntry._meta.db_table} IN SHARE ROW EXCLUSIVE MODE")
        if name not in _index_names():
            editor.execute("SET LOCAL maintenance_work_mem = '256MB'")  # A graph that does not fit is built on disk.
            editor.add_index(
                ProductEntry, HnswIndex(expression, name=name, condition=_comparable(model_name(), dimensions))
            )


def index_stored_vectors() -> None:
    """For vectors that came with a backup, and so were not embedded here."""
    stored = ProductEntry.objects.filter(embedding_model=model_name()).exclude(embedding=None)
    if dimensions := stored.values_list(_DIMENSIONS, flat=True).first():
        ensure_vector_index(dimensions=dimensions)


def _index_names() -> set[str]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT indexname FROM pg_indexes WHERE starts_with(indexname, %s)", [_INDEX_PREFIX])
        return {name for (name,) in cursor.fetchall()}
