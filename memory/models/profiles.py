from django.db import models
from django.utils import timezone

from memory.models.shoppers import Shopper


class Profile(models.Model):
    """One version of a shopper's summary; the one that covers most turns is in force."""

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="profiles")
    summary = models.TextField()
    turns_covered = models.PositiveIntegerField()
    last_turn_id = models.BigIntegerField()
    written_by = models.CharField(max_length=100, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.turns_covered} messages"
