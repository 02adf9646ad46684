"""Downloads a BERT-style sentence-transformers model and converts it to int8 CTranslate2, without torch."""

import fcntl
import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from language.embeddings import tokenizing
from language.embeddings.base import EmbeddingUnavailable, Vector


def install(model: str, folder: Path) -> None:
    """Make `folder` from a Hugging Face name or a local folder. It appears whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_name(f"{folder.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if folder.exists():
            return
        unfinished = folder.with_name(f"{folder.name}.unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir()
        # Kept apart, so that files already downloaded survive an interruption.
        downloads = folder.with_name(f"{folder.name}.downloads")
        _convert(Path(model) if Path(model).is_dir() else _download(model, downloads), unfinished)
        unfinished.rename(folder)
        shutil.rmtree(downloads, ignore_errors=True)


def _download(model: str, folder: Path) -> Path:
    try:
        for filename in ("config.json", "tokenizer.json", "model.safetensors"):
            hf_hub_download(model, filename, local_dir=folder)
    except Exception as error:  # The hub's client lets its HTTP library's own errors through.
        raise EmbeddingUnavailable(f"Could not download {model}: {error}") from error
    return folder


def _convert(source: Path, folder: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    if config.get("model_type") != "bert":
        raise EmbeddingUnavailable("Only BERT models run locally. Serve this one from an OpenAI-compatible endpoint.")
    shutil.copyfile(source / "tokenizer.json", folder / "tokenizer.json")
    tokenizing.write_compact(folder)
    write_encoder(config, load_file(source / "model.safetensors"), folder)


def write_encoder(config: dict[str, Any], weights: dict[str, Vector], folder: Path) -> None:
    """Save BERT's weights as an int8 CTranslate2 model."""
    spec = specs.TransformerEncoderModelSpec(_encoder_spec(config, weights))
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.register_vocabulary([str(number) for number in range(spec.get_vocabulary_size())])
    spec.config.unk_token = "0"  # noqa: S105
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    # The encoder is given token ids. Only saving needs a whole vocabulary, which would take 30 MB when loaded.
    (folder / "vocabulary.json").write_text(json.dumps([spec.config.unk_token]))


def _encoder_spec(config: dict[str, Any], weights: dict[str, Vector]) -> Any:
    def linear(target: Any, *names: str) -> None:
        target.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        target.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    # A single text has one token type throughout, so that type's embedding is folded into the positions'.
    encoder.position_encodings.encodings = (
        weights["embeddings.position_embeddings.weight"] + weights["embeddings.token_type_embeddings.weight"][0]
    )
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        name = f"encoder.layer.{number}"
        attention = layer.self_attention
        linear(attention.linear[0], *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(attention.linear[1], f"{name}.attention.output.dense")
        norm(attention.layer_norm, f"{name}.attention.output")
        linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{name}.output.dense")
        norm(layer.ffn.layer_norm, f"{name}.output")
    return encoder
