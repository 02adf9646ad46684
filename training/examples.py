"""Labelled messages as the numbers that the network is given and asked for."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from language.embeddings import tokenizing
from language.reader.cutting import Word, passages
from language.reader.labels import ACT_LABELS, SPAN_TYPES, Labelled, Span
from language.reader.network import OUTSIDE, Vocabulary

# A target that the loss leaves out.
UNASKED = -1
BATCH_TOKENS = 640


@dataclass(frozen=True)
class Example:
    rows: list[int]
    acts: list[int]
    words: list[Word]
    # For each word: its type, whether it begins a span, and whether that is about another.
    targets: list[tuple[int, int, int]]


def readable_pieces(base: Path) -> NDArray[np.int32]:
    """The base model's tokens that normalised Thai or English can produce. Any other is read as unknown."""
    tokenizer = tokenizing.processor(base / "sentencepiece.model")
    pieces = tokenizer.id_to_piece(list(range(len(tokenizer))))

    def is_readable(piece: str) -> bool:
        is_symbol = all(unicodedata.category(character)[0] in "PS" for character in piece)
        return is_symbol or bool(re.fullmatch("[▁ -@[-~ก-๛]+", piece))

    return np.flatnonzero([is_readable(piece) for piece in pieces]).astype(np.int32)


def example(message: Labelled, vocabulary: Vocabulary) -> Example | None:
    """None for a message of several passages, since its acts might be in any of them."""
    passage, *others = passages(message.text, vocabulary.tokenizer)
    if others or not passage.words:
        return None
    targets, last = [], None
    for word in passage.words:
        span = next((span for span in message.spans if _covers(span, word)), None)
        if span:
            about_another = span.is_about_another if span.is_told else UNASKED
            targets.append((1 + SPAN_TYPES.index(span.type), int(span != last), int(about_another)))
        else:
            targets.append((OUTSIDE, UNASKED, UNASKED))
        last = span
    return Example(vocabulary.rows(passage, message.context), _act_targets(message), passage.words, targets)


def _covers(span: Span, word: Word) -> bool:
    shared = min(span.end, word.end) - max(span.start, word.start)
    return 2 * shared >= word.end - word.start or shared == span.end - span.start


def _act_targets(message: Labelled) -> list[int]:
    """A kind is asked for only when its act is there."""
    acts = {label.partition(".")[0] for label in message.acts}
    return [
        int(label in acts or label in message.acts) if "." not in label or label.partition(".")[0] in acts else UNASKED
        for label in ACT_LABELS
    ]


def batches(examples: list[Example], random: Random) -> list[list[Example]]:
    """Each has a few lengths only, so that attention needs no padding, yet holds both short and long messages."""
    by_length: dict[int, list[Example]] = {}
    for each in random.sample(examples, len(examples)):
        by_length.setdefault(len(each.rows), []).append(each)
    groups = [
        alike[start : start + size]
        for length, alike in by_length.items()
        for size in [max(1, BATCH_TOKENS // 4 // length)]
        for start in range(0, len(alike), size)
    ]
    random.shuffle(groups)
    return [[each for group in groups[start : start + 4] for each in group] for start in range(0, len(groups), 4)]
