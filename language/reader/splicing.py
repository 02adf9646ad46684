"""Puts the embedding model's word table into the reader's encoder, which ships without one.

CTranslate2 takes token ids and not vectors, and cannot share a table between models. So the rows that the reader uses,
about a quarter, are copied out of one `model.bin` into another.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

TABLE = "encoder/embeddings_0/weight"
SCALES = f"{TABLE}_scale"
_TYPES = (np.float32, np.int8, np.int16, np.int32, np.float16)

Array = NDArray[np.generic]


@dataclass(frozen=True)
class _Variable:
    name: str
    values: Array
    # The bytes that hold its shape, type and values.
    start: int
    end: int


def table_rows(model: Path, rows: NDArray[np.int32]) -> dict[str, Array]:
    """Some rows of a model's word table, and their scales. The file is mapped, so the rest is never loaded."""
    content = np.memmap(model, np.uint8, "r")
    return {each.name: np.asarray(each.values[rows]) for each in _variables(content) if each.name in (TABLE, SCALES)}


def with_rows_added(model: Path, rows: dict[str, Array]) -> bytes:
    """The model's file, with `rows` below those that the variables of those names have."""
    content = np.memmap(model, np.uint8, "r")
    parts: list[bytes | memoryview] = []
    done = 0
    for variable in _variables(content):
        if variable.name in rows:
            values = np.concatenate([variable.values, rows[variable.name]])
            kind = _TYPES.index(values.dtype.type)
            header = struct.pack(f"<B{values.ndim}IBI", values.ndim, *values.shape, kind, values.nbytes)
            parts += [content[done : variable.start].data, header, values.data]
            done = variable.end
    return b"".join([*parts, content[done:].data])


def _variables(content: NDArray[np.uint8]) -> Iterator[_Variable]:
    """Reads what `ctranslate2.specs.ModelSpec._serialize` writes."""
    place = 0

    def take(layout: str) -> tuple[int, ...]:
        nonlocal place
        values = struct.unpack_from(f"<{layout}", content.data, place)
        place += struct.calcsize(f"<{layout}")
        return values

    def take_name() -> str:
        return bytes(take(f"{take('H')[0]}B")[:-1]).decode()

    take("I")  # The format's version.
    take_name()
    _revision, count = take("II")
    for _ in range(count):
        name, start = take_name(), place
        *shape, kind, size = take(f"{take('B')[0]}IBI")
        place += size
        yield _Variable(name, content[place - size : place].view(_TYPES[kind]).reshape(shape), start, place)
