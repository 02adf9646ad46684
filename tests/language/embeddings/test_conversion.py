import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from safetensors.numpy import save_file

from language import embeddings
from language.embeddings.model import _embedder

WIDTH = 8


@pytest.fixture
def tiny_model(tmp_path, settings):
    """A one-layer BERT with random weights, in a folder, chosen as the model."""
    folder = tmp_path / "tiny"
    folder.mkdir()
    (folder / "tokenizer.json").symlink_to(_embedder()._folder / "tokenizer.json")
    config = {"model_type": "bert", "num_hidden_layers": 1, "num_attention_heads": 2, "layer_norm_eps": 1e-12}
    (folder / "config.json").write_text(json.dumps(config))
    layer = "encoder.layer.0"
    dense = ["attention.self.query", "attention.self.key", "attention.self.value"]
    dense += ["attention.output.dense", "intermediate.dense", "output.dense"]
    norms = ["embeddings", f"{layer}.attention.output", f"{layer}.output"]
    tables = {"word": 250_002, "position": 128, "token_type": 2}
    shapes = {
        **{f"embeddings.{name}_embeddings.weight": (rows, WIDTH) for name, rows in tables.items()},
        **{f"{layer}.{name}.weight": (WIDTH, WIDTH) for name in dense},
        **{f"{layer}.{name}.bias": (WIDTH,) for name in dense},
        **{f"{name}.LayerNorm.{part}": (WIDTH,) for name in norms for part in ("weight", "bias")},
    }
    random = np.random.default_rng(0)
    save_file({name: random.random(shape, np.float32) for name, shape in shapes.items()}, folder / "model.safetensors")
    settings.EMBEDDING_MODEL, settings.CACHE_DIR = str(folder), tmp_path / "cache"
    return folder


def test_a_failed_conversion_leaves_no_model_and_two_at_once_leave_one(tiny_model):
    weights = (tiny_model / "model.safetensors").rename(tiny_model / "elsewhere")
    with pytest.raises(FileNotFoundError):
        embeddings.prepare()
    assert embeddings.embed_query_or_none("hello") is None

    weights.rename(tiny_model / "model.safetensors")
    with ThreadPoolExecutor() as pool:
        for preparing in [pool.submit(embeddings.prepare) for _ in range(2)]:
            preparing.result()
    assert embeddings.embed(["hello"]).shape == (1, WIDTH)


def test_another_architecture_is_refused_with_a_way_out(tiny_model):
    (tiny_model / "config.json").write_text('{"model_type": "mpnet"}')
    with pytest.raises(embeddings.EmbeddingUnavailable, match="endpoint"):
        embeddings.prepare()
