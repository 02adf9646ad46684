import json

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from infrastructure.sql import execute_prepared
from memory.models.conversations import Turn

_INSERT = "INSERT INTO memory_trace SELECT * FROM jsonb_populate_record(NULL::memory_trace, $1)"


class Trace(models.Model):
    """Why a reply said what it did. It points at memories by id, so that forgetting them leaves nothing here."""

    class Fallback(models.TextChoices):
        """Why the composer answered although a model is set up."""

        LIMIT = "limit", _("a daily limit was reached")
        BUDGET = "budget", _("the monthly budget was spent")
        FAILURE = "failure", _("no model answered")
        GUARD = "guard", _("the model's reply was not borne out by the shop's data")

    # The intent of an answer from a listing. If it is `unanswered`, the question is shown on the product's page.
    PRODUCT_QUESTION = "product-question"

    reply = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="trace")
    intent = models.CharField(max_length=20)
    # How the message was read: its acts, their kinds, and by which reader.
    acts = ArrayField(models.TextField(), default=list)
    kinds = ArrayField(models.TextField(), default=list)
    reader = models.CharField(max_length=200, blank=True)
    language = models.CharField(max_length=8, default="en")
    # Each card as {"product": id, "variants": [ids], "reasons": [text], "nearest": bool}.
    offers = models.JSONField(default=list)
    # Each quick reply as {"label": text, "text": text}.
    choices = models.JSONField(default=list)
    shows_cart = models.BooleanField(default=False)
    asks_order_details = models.BooleanField(default=False)
    # The bill that the reply shows, or says how to pay.
    bill_id = models.BigIntegerField(null=True, blank=True)
    article_ids = ArrayField(models.BigIntegerField(), default=list)
    fact_ids = ArrayField(models.BigIntegerField(), default=list)
    remembered_ids = ArrayField(models.BigIntegerField(), default=list)
    recalled_ids = ArrayField(models.BigIntegerField(), default=list)
    unmet_wishes = ArrayField(models.TextField(), default=list)
    unanswered = models.BooleanField(default=False)
    provider_id = models.BigIntegerField(null=True, blank=True)
    model = models.CharField(max_length=200, blank=True)
    fallback = models.CharField(max_length=10, choices=Fallback, blank=True)
    model_calls = models.PositiveSmallIntegerField(default=0)
    prompt_tokens = models.PositiveIntegerField(default=0)
    completion_tokens = models.PositiveIntegerField(default=0)
    cost = models.DecimalField(max_digits=12, decimal_places=6, default=0)
    # Milliseconds by step, and their sum.
    timings = models.JSONField(default=dict)
    latency = models.FloatField(default=0)
    rating = models.SmallIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = (
            models.Index(fields=["created_at"], condition=models.Q(rating__isnull=False), name="rated_replies"),
            models.Index(fields=["created_at"], condition=~models.Q(unmet_wishes=[]), name="unmet_wishes"),
            models.Index(
                fields=["created_at"], condition=models.Q(unanswered=True) | models.Q(rating__lt=0), name="trace_gaps"
            ),
        )

    def __str__(self) -> str:
        return self.intent

    def insert(self) -> None:
        """Every turn does this, and `save` takes five times as long over so many columns."""
        row = {field.column: field.value_from_object(self) for field in self._meta.concrete_fields}
        execute_prepared(_INSERT, json.dumps(row, default=str))
