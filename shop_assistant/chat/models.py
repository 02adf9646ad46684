from django.db import models
from django.utils import timezone

from memory.models import Turn


class Unanswered(models.Model):
    """A stored message that is owed a reply. Whoever deletes the row answers, so exactly one process does."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="+")
    page_product = models.TextField(blank=True)
    # Set while a model is writing: the message has been acted on, and this is the composer's reply to fall back on.
    composed = models.JSONField(null=True, blank=True)
    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"turn {self.turn_id}"
