from django.db import connection

from catalog.search import embed_pending_products, vectors
from language.embeddings import embed_query


def test_each_model_gets_an_index_that_searches_can_use(make_product, use_endpoint, monkeypatch):
    def index_in_use():
        connection.check_constraints()  # Postgres builds no index while this test's checks are deferred.
        embed_pending_products()
        (name,) = vectors._index_names()
        assert name in vectors._distances(embed_query("shirt")).order_by("distance")[:5].explain()
        return name

    monkeypatch.setattr(vectors, "INDEXED_FROM", 1)
    make_product("Linen Shirt")
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_sort = off")
    first = index_in_use()
    use_endpoint()
    assert index_in_use() != first
