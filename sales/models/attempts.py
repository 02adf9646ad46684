from django.db import models
from django.utils import timezone


class Attempt(models.Model):
    """One use of a limited action in the last hour. The key is a keyed hash, which names nobody."""

    key = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.key
