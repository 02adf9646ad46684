from django.db import models
from django.utils import timezone

from memory.models.conversations import Turn


class Extraction(models.Model):
    """A turn that a model has yet to read for facts. The row goes once it is read or given up on."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="+")
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    claimed_until = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"turn {self.turn_id}"
