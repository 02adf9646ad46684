"""The trained reader, loaded on first use."""

import threading
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings

from infrastructure.lending import lendable
from language.reader.meaning import Context, Meaning

if TYPE_CHECKING:
    from language.reader.network import Network, Scores

# The model that the weights were tuned from, whichever one SHOP_EMBEDDING_MODEL names.
BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WEIGHTS = Path(__file__).parent / "weights"

_loading = threading.Lock()


def read(text: str, context: Context = Context.NONE) -> Meaning:
    from language.reader.decoding import decode

    return decode(text, *_scores_and_thresholds(text, context))


def warm_up() -> None:
    """Load the network and the Thai dictionary now, so that the first shopper does not wait for them."""
    read("สวัสดี")


def prepare() -> Path:
    """The folder of the base model, which is downloaded unless it is there. Raises EmbeddingUnavailable."""
    from language.embeddings.local import LocalEmbedder, folder_of

    folder = folder_of(BASE_MODEL, settings.CACHE_DIR)
    LocalEmbedder(BASE_MODEL, folder).prepare()
    return folder


@lendable
def _scores_and_thresholds(text: str, context: Context) -> tuple["Scores", dict[str, float]]:
    with _loading:
        network = _network()
    return network.score(text, context), network.thresholds


@cache
def _network() -> "Network":
    from language.reader.network import Network

    return Network(WEIGHTS, prepare())
