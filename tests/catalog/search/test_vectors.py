import pytest
from django.db import connection, transaction

from catalog.models import Product
from catalog.search import embed_pending_products, vectors
from language.embeddings import embed_query


@pytest.fixture
def always_indexed(transactional_db, monkeypatch):
    monkeypatch.setattr(vectors, "INDEXED_FROM", 1)
    yield
    with connection.cursor() as cursor:
        for name in vectors._index_names():
            cursor.execute(f"DROP INDEX {name}")


def index_in_use():
    embed_pending_products()
    (name,) = vectors._index_names()
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_sort = off")
        assert name in vectors._distances(embed_query("shirt")).order_by("distance")[:5].explain()
    return name


def test_each_model_gets_an_index_that_searches_can_use(always_indexed, make_product, use_endpoint):
    make_product("Linen Shirt")
    first = index_in_use()
    use_endpoint()
    assert index_in_use() != first


def test_a_narrow_filter_still_gets_its_nearest(always_indexed, make_product):
    make_product("Linen Shirt")
    kettle = make_product("Kettle", brand="Wanted")
    embed_pending_products()
    among = Product.objects.filter(brand="Wanted")
    assert list(vectors.nearest(embed_query("shirt"), among=among, limit=2, catalogue_size=2)) == [kettle.pk]
