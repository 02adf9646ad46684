"""Mem0 with its pgvector store, its default options and no model, embedding with this product's embedder."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
from django.conf import settings
from django.db import connection
from psycopg.conninfo import make_conninfo

from language.embeddings import embed


class SharedEmbedder:
    def __init__(self) -> None:
        self.precomputed: dict[str, list[float]] = {}

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return self.precomputed.get(text) or embed([text], urgent=True)[0].tolist()


class Peer:
    def __init__(self, folder: Path) -> None:
        # Read when it is imported.
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=str(folder))
        from mem0 import Memory

        with connection.cursor() as cursor:
            cursor.execute("CREATE DATABASE mem0")
        database: dict[str, Any] = settings.DATABASES["default"]
        self._address = make_conninfo(host=database["HOST"], user=database["USER"], dbname="mem0")
        store = {"connection_string": self._address, "embedding_model_dims": embed(["size"]).shape[1]}
        # It insists on making these clients. Neither is ever called.
        unused = {"provider": "openai", "config": {"api_key": "unused"}}
        self._memory = Memory.from_config(
            {"vector_store": {"provider": "pgvector", "config": store}, "embedder": unused, "llm": unused}
        )
        self._memory.embedding_model = self._embedder = SharedEmbedder()

    def add(self, shopper: str, turns: Sequence[tuple[str, str]], ref: str = "") -> None:
        messages = [{"role": role, "content": text} for role, text in turns]
        self._memory.add(messages, user_id=shopper, metadata={"ref": ref}, infer=False)

    def search(self, shopper: str, query: str, *, limit: int) -> list[str]:
        found = self._memory.search(query, filters={"user_id": shopper}, top_k=limit)
        return [each["metadata"]["ref"] for each in found["results"]]

    def analyse(self) -> None:
        with psycopg.connect(self._address, autocommit=True) as database:
            database.execute("VACUUM ANALYZE")

    @contextmanager
    def given(self, vectors: dict[str, list[float]]) -> Iterator[None]:
        self._embedder.precomputed = vectors
        yield
        self._embedder.precomputed = {}

    def close(self) -> None:
        self._memory.vector_store.connection_pool.close()
