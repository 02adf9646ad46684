from django.core.cache import caches


def test_each_requests_cache_uses_the_same_connection(broker):
    caches.create_connection("default").set("count", 0)
    before = broker.info("stats")["total_connections_received"]
    assert [caches.create_connection("default").incr("count") for _ in range(3)] == [1, 2, 3]
    assert broker.info("stats")["total_connections_received"] == before
