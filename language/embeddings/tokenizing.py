"""Turns text into a model's token ids.

A multilingual vocabulary takes 290 MB in `tokenizers` and 55 MB in SentencePiece, in every process. So a tokenizer
that came from SentencePiece is converted back.
"""

import json
from base64 import b64decode
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sentencepiece import SentencePieceProcessor

MAX_TOKENS = 128

Tokenize = Callable[[str], list[int]]

_SPECIAL_PIECES = ["<s>", "<pad>", "</s>", "<unk>"]


def load(folder: Path) -> Tokenize:
    compact = folder / "sentencepiece.model"
    return _sentencepiece(compact) if compact.exists() else standard(folder)


def standard(folder: Path) -> Tokenize:
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
    tokenizer.padding = None
    tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
    compiled = tokenizer.compile()
    return lambda text: list(compiled.encode(text).ids)


@cache
def processor(path: Path) -> "SentencePieceProcessor":
    """One for the embedder and the reader."""
    from sentencepiece import SentencePieceProcessor

    return SentencePieceProcessor(model_file=str(path))


def _sentencepiece(path: Path) -> Tokenize:
    pieces = processor(path)
    return lambda text: [pieces.bos_id(), *pieces.encode(text)[: MAX_TOKENS - 2], pieces.eos_id()]


def write_compact(folder: Path) -> None:
    """Add a SentencePiece model beside `tokenizer.json`, if that is of XLM-RoBERTa's family."""
    from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]

    described = json.loads((folder / "tokenizer.json").read_bytes())
    vocabulary = described["model"]["vocab"]
    character_map = (described["normalizer"] or {}).get("precompiled_charsmap")
    if not character_map or [piece for piece, _ in vocabulary[:4]] != _SPECIAL_PIECES:
        return
    model = ModelProto()
    model.normalizer_spec.precompiled_charsmap = b64decode(character_map)
    for piece, score in vocabulary:
        kind = "UNKNOWN" if piece == "<unk>" else "CONTROL" if piece in _SPECIAL_PIECES else "NORMAL"
        model.pieces.add(piece=piece, score=score, type=kind)
    (folder / "sentencepiece.model").write_bytes(model.SerializeToString())
