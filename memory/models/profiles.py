from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from memory.models.shoppers import Shopper


class Profile(models.Model):
    """One version of a shopper's summary. Read the current one through `memory.profiles.current_profile`."""

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="profiles")
    summary = models.TextField()
    language = models.CharField(max_length=8, default="en")
    turns_covered = models.PositiveIntegerField()
    # The concepts asked about most, most frequent first.
    topics = ArrayField(models.TextField(), default=list, blank=True)
    # The facts it was written from, and the newest there was: they tell whether it is still true.
    fact_ids = ArrayField(models.BigIntegerField(), default=list, blank=True)
    last_fact_id = models.BigIntegerField(default=0)
    # "model", or blank when it was composed from facts and topics.
    written_by = models.CharField(max_length=100, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.turns_covered} messages"
