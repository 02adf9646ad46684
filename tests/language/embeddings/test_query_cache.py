import numpy as np
from redis import Redis

from language.embeddings import cache_stats, embed_query, query_cache, uncache


def test_a_repeat_is_a_counted_hit(use_endpoint):
    server = use_endpoint()
    assert np.array_equal(embed_query("linen"), embed_query("linen"))
    assert len(server.requests) == 1
    assert cache_stats() == (1, 1)
    assert cache_stats().hit_rate == 0.5


def test_models_do_not_share_vectors(use_endpoint):
    assert len(embed_query("linen")) == 384
    use_endpoint()
    assert len(embed_query("linen")) == 5


def test_uncaching_leaves_only_the_counters(broker):
    embed_query("I am allergic to peanuts")
    assert broker.keys("*peanut*") == []
    uncache(["I am allergic to peanuts"])
    assert sorted(broker.keys()) == [b"embedding:misses", b"embedding:queries"]


def test_it_works_while_the_cache_is_down(monkeypatch, tmp_path):
    monkeypatch.setattr(query_cache, "client", lambda: Redis.from_url(f"unix://{tmp_path}/gone"))
    assert len(embed_query("linen")) == 384
    uncache(["linen"])
    assert cache_stats() == (0, 0)
