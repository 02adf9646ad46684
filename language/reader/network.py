"""Runs the trained network on a message: probabilities for its acts, and for the labels of each word."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from language.embeddings import tokenizing
from language.embeddings.base import Vector
from language.reader import splicing
from language.reader.cutting import Passage, Word, passages
from language.reader.labels import ACT_LABELS, SPAN_TYPES
from language.reader.meaning import Context

# The columns of the word head: no span, each type of span, and two that are yes or no.
OUTSIDE, BEGINS, ABOUT_ANOTHER = 0, -2, -1
WORD_COLUMNS = 1 + len(SPAN_TYPES) + 2
# What the weights' rows and columns stand for. Weights trained for other labels are refused.
LAYOUT = {"acts": list(ACT_LABELS), "spans": list(SPAN_TYPES), "contexts": [context.value for context in Context]}


@dataclass(frozen=True)
class Scores:
    # A row for each passage. A kind's probability supposes its act.
    acts: Vector
    words: list[Word]
    # A row for each word.
    types: Vector
    begins: Vector
    about_another: Vector


class Vocabulary:
    """The reader's word table has a row for each context, and then the base model's rows for `pieces`."""

    def __init__(self, base: Path, pieces: NDArray[np.int32]) -> None:
        self.tokenizer = tokenizing.processor(base / "sentencepiece.model")
        unknown = len(Context) + pieces.searchsorted(self.tokenizer.unk_id())
        self._rows = np.full(len(self.tokenizer), unknown, np.int32)
        self._rows[pieces] = len(Context) + np.arange(len(pieces))

    def rows(self, passage: Passage, context: Context) -> list[int]:
        """The context stands where the base model has its opening token."""
        return [list(Context).index(context), *self._rows[[*passage.tokens, self.tokenizer.eos_id()]].tolist()]


class Network:
    def __init__(self, weights: Path, base: Path) -> None:
        described = json.loads((weights / "reader.json").read_bytes())
        if described["layout"] != LAYOUT:
            raise ValueError(f"The weights in {weights} were trained for other labels. See docs/reader.md.")
        self.thresholds: dict[str, float] = described["thresholds"]
        self._heads = load_file(weights / "heads.safetensors")
        self._vocabulary = Vocabulary(base, self._heads["pieces"])
        rows = splicing.table_rows(base / "model.bin", self._heads["pieces"])
        # From a folder, since the encoder would keep a second copy of files that it is handed.
        with TemporaryDirectory() as folder:
            Path(folder, "model.bin").write_bytes(splicing.with_rows_added(weights / "model.bin", rows))
            for name in ("config.json", "vocabulary.json"):
                shutil.copyfile(weights / name, Path(folder, name))
            self._encoder = ctranslate2.Encoder(folder, compute_type="int8", inter_threads=2, intra_threads=1)

    def score(self, text: str, context: Context) -> Scores:
        # One passage at a time, so that another shopper's short message never waits for the whole of a long one.
        parts = passages(text, self._vocabulary.tokenizer)
        acts, words = zip(*(self._logits(passage, context) for passage in parts), strict=True)
        logits = np.concatenate(words)
        types = np.exp(logits[:, :BEGINS] - logits[:, :BEGINS].max(axis=1, keepdims=True))
        return Scores(
            acts=_sigmoid(np.stack(acts)),
            words=[word for passage in parts for word in passage.words],
            types=types / types.sum(axis=1, keepdims=True),
            begins=_sigmoid(logits[:, BEGINS]),
            about_another=_sigmoid(logits[:, ABOUT_ANOTHER]),
        )

    def _logits(self, passage: Passage, context: Context) -> tuple[Vector, Vector]:
        output = self._encoder.forward_batch([self._vocabulary.rows(passage, context)])
        states = np.asarray(output.last_hidden_state)[0]
        whole = np.concatenate([states.mean(axis=0), states.max(axis=0)])
        acts = self._heads["acts.weight"] @ whole + self._heads["acts.bias"]
        # Not `@`: BLAS would wake its threads for a product this small.
        tokens = np.einsum("td,cd->tc", states[1:], self._heads["words.weight"]) + self._heads["words.bias"]
        sums = np.concatenate([np.zeros((1, WORD_COLUMNS), np.float32), tokens.cumsum(axis=0)])
        first, end = np.array([(word.first_token, word.end_token) for word in passage.words], int).reshape(-1, 2).T
        return acts, (sums[end] - sums[first]) / (end - first)[:, None]


def _sigmoid(logits: Vector) -> Vector:
    probabilities: Vector = (1 + np.tanh(logits / 2)) / 2
    return probabilities
