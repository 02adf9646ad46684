from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models

from language.embeddings.stored import Embedded
from memory.models.conversations import Turn
from memory.models.shoppers import Shopper

TERM_LIST = models.Func(
    "terms", models.Value(" "), function="string_to_array", output_field=ArrayField(models.TextField())
)


class TurnEntry(Embedded):
    """What recall knows about a turn. All of it is derived from the turn's text."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="entry")
    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="+", db_index=False)
    terms = models.TextField()
    asks = models.BooleanField()
    tells_time = models.BooleanField()
    # A new random number whenever the text changes, so that any process can tell whether its copy is current.
    stamp = models.IntegerField()

    class Meta:
        indexes = (
            models.Index(fields=["shopper"], include=["turn", "stamp"], name="turn_entry_stamps"),
            # For staff, who look for a customer by something that was said.
            GinIndex(TERM_LIST, name="turn_entry_words"),
        )

    def __str__(self) -> str:
        return f"entry of turn {self.turn_id}"
