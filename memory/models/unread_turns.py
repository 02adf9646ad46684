from django.db import models

from memory.models.conversations import Turn


class UnreadTurn(models.Model):
    """An imported turn that has yet to be read for facts."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"turn {self.turn_id}"
