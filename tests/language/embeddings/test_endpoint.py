import numpy as np
import pytest

from language.embeddings import EmbeddingUnavailable, embed, embed_query, endpoint
from tests.fixtures.embeddings import answers_with
from tests.fixtures.model_server import HANG_UP, Reply, refuses


def test_vectors_are_put_in_order_and_scaled(use_endpoint):
    use_endpoint()
    vectors = embed(["aaaa", "uuuu"])
    assert vectors.argmax(axis=1).tolist() == [0, 4]
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)


def test_requests_stay_inside_the_limits(use_endpoint):
    server = use_endpoint()
    assert len(embed([""] * 2100 + ["ก" * 10_000] * 60)) == 2160
    for request in server.requests:
        sizes = [len(text.encode()) for text in request["input"]]
        assert len(sizes) <= 100
        assert sum(sizes) <= 300_000
        assert 0 < min(sizes) <= max(sizes) <= 8192


@pytest.mark.parametrize(
    "reply",
    [
        refuses(429),
        refuses(500, "could not embed: my secret"),
        Reply([HANG_UP]),
        Reply(["<html>Bad gateway</html>"], headers={"Content-Type": "text/html"}),
        Reply(['{"data": ['], headers={"Content-Type": "application/json"}),
        answers_with({"data": []}),
        answers_with({"error": "no"}),
        answers_with({"data": [{"index": 0}]}),
        answers_with({"data": [{"index": 0, "embedding": [1, None]}]}),
    ],
)
def test_every_failure_is_one_exception_that_quotes_nothing(use_endpoint, reply):
    use_endpoint().script(reply)
    with pytest.raises(EmbeddingUnavailable) as raised:
        embed(["my secret"])
    assert "secret" not in str(raised.value)


def test_shoppers_do_not_each_wait_for_a_server_that_hangs(use_endpoint, monkeypatch):
    monkeypatch.setattr(endpoint, "URGENT_TIMEOUT", 0.05)
    server = use_endpoint()
    server.default = server.hangs()
    with pytest.raises(EmbeddingUnavailable, match="Timeout"):
        embed_query("first")
    with pytest.raises(EmbeddingUnavailable, match="a moment ago"):
        embed_query("second")


def test_the_chat_key_is_not_sent(use_endpoint, settings, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-chat")
    server = use_endpoint()
    settings.EMBEDDING_API_KEY = ""
    embed(["hello"])
    assert server.keys == ["none"]
