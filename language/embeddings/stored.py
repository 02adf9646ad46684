"""Vectors kept in Postgres, and filling in those that are missing or from another model."""

import logging
import time
from collections.abc import Callable

from django.db import models
from pgvector import HalfVector
from pgvector.django import HalfVectorField

from language.embeddings.base import EmbeddingUnavailable
from language.embeddings.model import model_name

logger = logging.getLogger(__name__)

BATCH = 128
SECONDS_A_RUN = 20.0


class Embedded(models.Model):
    # No fixed dimension, so that the model can change. Half precision ranks the same in half the space.
    embedding = HalfVectorField(null=True)
    embedding_model = models.CharField(max_length=255, blank=True, db_index=True)

    class Meta:
        abstract = True


class Half(HalfVector):
    """A vector on its way to Postgres. Five digits hold all its precision, and are far quicker to write than 17."""

    def to_text(self) -> str:
        return f"[{','.join(['%.5g'] * self.dimensions())}]" % tuple(self.to_list())


def lacks_vector() -> models.Q:
    """Two ranges, because `!=` cannot use the index."""
    return models.Q(embedding_model__lt=model_name()) | models.Q(embedding_model__gt=model_name())


def fill(embed_batch: Callable[[], int]) -> int:
    """Run batches until one is not full, or other work deserves a turn. Returns how many texts were embedded."""
    deadline = time.monotonic() + SECONDS_A_RUN
    total, embedded = 0, BATCH
    try:
        while embedded == BATCH and time.monotonic() < deadline:
            embedded = embed_batch()
            total += embedded
    except EmbeddingUnavailable as error:
        logger.warning("Vectors are left for later: %s", error)
    return total
