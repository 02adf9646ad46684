import numpy as np
import pytest

from language.embeddings import EmbeddingUnavailable, embed, embed_query, embed_query_or_none
from language.embeddings.model import _embedder


def test_thai_and_english_meet():
    coffee, thai_coffee, shoes = embed(["iced coffee", "กาแฟเย็น", "running shoes"])
    assert coffee @ thai_coffee > 0.8 > 0.4 > coffee @ shoes


def test_rows_keep_their_order_whatever_their_lengths():
    texts = ["a long story about socks " * 40, "hat", "เสื้อกันหนาว " * 10, "blue linen shirt"] * 3
    for text, vector in zip(texts, embed(texts), strict=True):
        assert vector @ embed([text])[0] > 0.99


@pytest.mark.parametrize("text", ["", " ", "\x00", "\ud83d", "ก" * 100_000], ids=range(5))
def test_any_text_gets_a_unit_vector(text):
    assert np.linalg.norm(embed_query(text)) == pytest.approx(1, abs=1e-4)


def test_a_query_does_not_wait_for_bulk_work():
    with _embedder()._bulk:
        assert len(embed_query("hello")) == 384


def test_a_model_that_is_not_downloaded_is_unavailable(settings, tmp_path):
    settings.CACHE_DIR = tmp_path
    with pytest.raises(EmbeddingUnavailable, match="not been downloaded"):
        embed(["hello"])
    assert embed_query_or_none("hello") is None
