from dataclasses import dataclass
from typing import Self

from language import embeddings, words
from language.embeddings import Vector
from language.text import clean, detect_language
from memory.knowledge import topics

MAX_CHARACTERS = 1_000


@dataclass(frozen=True)
class Question:
    """What was asked, in each of the forms that articles are compared with."""

    text: str
    language: str
    terms: list[str]
    concepts: list[str]
    vector: Vector | None

    @classmethod
    def of(cls, text: str, vector: Vector | None = None) -> Self:
        text = clean(text[:MAX_CHARACTERS])
        if vector is None and text:
            vector = embeddings.embed_query_or_none(text)
        return cls(text, detect_language(text), words.terms(text), topics.meanings_in(text), vector)
