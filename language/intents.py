"""What a message is for, judged by the example that it is most like. A second opinion for phrasings with no cue."""

from functools import cache

import numpy as np

from language.embeddings import EmbeddingUnavailable, Vector, embed, model_name
from language.lexicon.concepts import DATA, read_data

ALIKE = 0.7


def likeliest_intent(vector: Vector | None) -> str:
    """Empty when the message is like no example, or most like one filed under `other`."""
    if vector is None:
        return ""
    try:
        intents, examples = _examples(model_name())
    except EmbeddingUnavailable:
        return ""
    cosines = examples @ vector
    best = int(np.argmax(cosines))
    return intents[best] if cosines[best] >= ALIKE and intents[best] != "other" else ""


@cache
def _examples(model: str) -> tuple[list[str], Vector]:
    files = [read_data(path) for path in sorted(DATA.glob("*/examples.yaml"))]
    pairs = [(intent, text) for examples in files for intent, texts in examples.items() for text in texts]
    return [intent for intent, _text in pairs], embed([text for _intent, text in pairs], urgent=True)
