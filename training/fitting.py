"""Tunes the base model on labelled messages, and writes the weights that the reader loads."""

import json
import time
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import save_file
from safetensors.torch import load_file

from language.embeddings.conversion import write_encoder
from language.reader import splicing
from language.reader.labels import Labelled
from language.reader.network import Vocabulary
from language.reader.reading import BASE_MODEL
from training.augmenting import Augmenter
from training.examples import Example, batches, example, readable_pieces
from training.model import WORD_TABLE, Model

LEARNING_RATE = 5e-4
# Each layer learns this much slower than the one above, so the lower ones keep what they know of words.
LAYER_DECAY = 0.88
# For what the base model does not have: the heads, and the contexts' rows.
NEW_LEARNING_RATE = 2e-3
WEIGHT_DECAY = 0.05
WARM_UP = 0.06
# Of the base model's twelve. The top ones blur the words into one sentence vector, and read worse as well as slower.
LAYERS = 8
_HEADS = ("acts.", "words.")


def fit(messages: list[Labelled], base: Path, folder: Path, *, epochs: int, seed: int) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    random = Random(seed)
    pieces = readable_pieces(base)
    config = json.loads(Path(hf_hub_download(BASE_MODEL, "config.json")).read_bytes()) | {"num_hidden_layers": LAYERS}
    model = Model(config, load_file(hf_hub_download(BASE_MODEL, "model.safetensors")), _word_table(base, pieces))
    optimizer = _optimizer(model)
    vocabulary, augmenter = Vocabulary(base, pieces), Augmenter(messages, random)
    for epoch in range(epochs):
        started = time.process_time()
        examples = [each for message in augmenter.epoch() if (each := example(message, vocabulary))]
        steps = batches(examples, random)
        loss = sum(_step(model, optimizer, batch, (epoch + n / len(steps)) / epochs) for n, batch in enumerate(steps))
        seconds = time.process_time() - started
        print(f"Epoch {epoch + 1} of {epochs}: loss {loss / len(examples):.3f}, {seconds:.0f} s of CPU", flush=True)
    _export(model, config, pieces, folder)


def _word_table(base: Path, pieces: NDArray[np.int32]) -> torch.Tensor:
    """As rounded to int8, which is how the reader will have it."""
    rows = splicing.table_rows(base / "model.bin", pieces)
    return torch.from_numpy(rows[splicing.TABLE]) / torch.from_numpy(rows[splicing.SCALES])[:, None]


def _optimizer(model: Model) -> torch.optim.AdamW:
    groups: dict[tuple[float, float], list[torch.Tensor]] = {}
    for name, weight in model.weights.items():
        rate = NEW_LEARNING_RATE if name.startswith((*_HEADS, WORD_TABLE)) else _learning_rate(name)
        groups.setdefault((rate, WEIGHT_DECAY if weight.dim() > 1 else 0), []).append(weight)
    return torch.optim.AdamW(
        [{"params": weights, "peak": rate, "weight_decay": decay} for (rate, decay), weights in groups.items()],
        betas=(0.9, 0.98),
        fused=True,
    )


def _learning_rate(name: str) -> float:
    layer = int(name.split(".")[2]) if name.startswith("encoder.layer.") else -1
    return LEARNING_RATE * LAYER_DECAY ** (LAYERS - 1 - layer)


def _step(model: Model, optimizer: torch.optim.AdamW, batch: list[Example], progress: float) -> float:
    for group in optimizer.param_groups:
        group["lr"] = group["peak"] * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
    loss = model.learn(batch)
    torch.nn.utils.clip_grad_norm_(model.weights.values(), 1.0, foreach=True)
    optimizer.step()
    return loss


def _export(model: Model, config: dict[str, Any], pieces: NDArray[np.int32], folder: Path) -> None:
    weights = {name: weight.detach().numpy() for name, weight in model.weights.items()}
    write_encoder(config, weights, folder)
    heads = {name: weight for name, weight in weights.items() if name.startswith(_HEADS)}
    save_file({**heads, "pieces": pieces}, folder / "heads.safetensors")
