from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from psycopg.types.json import Jsonb

from infrastructure.sql import execute_prepared
from memory.models.shoppers import LOCK_SHOPPER, Shopper

# The conversation's row is reached through the shopper's, so it is locked second.
_LOCK = f"""
    WITH shopper AS ({LOCK_SHOPPER})
    SELECT state, shopper.* FROM shopper, memory_conversation conversation WHERE conversation.id = $2
    FOR NO KEY UPDATE OF conversation
"""  # noqa: S608


class Conversation(models.Model):
    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="conversations")
    label = models.CharField(max_length=255)
    channel = models.CharField(_("channel"), max_length=20, default="api")
    is_group = models.BooleanField(default=False)
    # Working memory: the products shown, today's wishes and any open question. See chat.state.
    state = models.JSONField(default=dict, blank=True)
    started_at = models.DateTimeField(_("started"), default=timezone.now, db_index=True)
    last_received_at = models.DateTimeField(_("last message"), default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("conversation")
        verbose_name_plural = _("conversations")
        constraints = (models.UniqueConstraint(fields=["shopper", "label"], name="one_conversation_per_label"),)

    def __str__(self) -> str:
        return self.label

    @property
    def uses_memory(self) -> bool:
        """Whether this conversation uses what is remembered, and adds to it."""
        return self.shopper.is_remembered and not self.is_group

    def lock(self) -> None:
        """The shopper first, as every writer of memory does, then the conversation, as staff do to take it.

        Both are read afresh. Raises `DoesNotExist` if either has been erased.
        """
        if not (rows := execute_prepared(_LOCK, self.shopper_id, self.pk)):
            raise Conversation.DoesNotExist
        self.state, *shopper = rows[0]
        self.shopper.refresh_from(shopper)

    def save_state(self, state: dict[str, Any]) -> None:
        if state != self.state:
            self.state = state
            execute_prepared("UPDATE memory_conversation SET state = $1 WHERE id = $2", Jsonb(state), self.pk)


class Turn(models.Model):
    class Role(models.TextChoices):
        USER = "user", _("customer")
        ASSISTANT = "assistant", _("assistant")
        STAFF = "staff", _("staff")

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="turns")
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="turns", db_index=False)
    role = models.CharField(max_length=10, choices=Role)
    name = models.CharField(max_length=255, blank=True)
    text = models.TextField()
    # The sender's own id for the message, so that sending it again does not double it.
    ref = models.CharField(max_length=255, blank=True)
    reply_to = models.OneToOneField("self", models.CASCADE, null=True, blank=True, related_name="reply")
    # Whether other conversations may recall it: said with consent, and holding nothing that needs more.
    is_remembered = models.BooleanField(default=False)
    # True until it is folded into the profile; null if it is not to be. A watermark would miss the turns that
    # come by a later consent or a merge.
    awaits_summary = models.BooleanField(null=True, blank=True)
    at = models.DateTimeField(default=timezone.now)
    received_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["conversation", "ref"], condition=~Q(ref=""), name="one_turn_per_ref"),
        )
        indexes = (
            models.Index(
                fields=["shopper", "received_at"], condition=Q(awaits_summary=True), name="turns_to_summarise"
            ),
            models.Index(fields=["conversation", "id"], name="turns_in_order"),
        )

    def __str__(self) -> str:
        return f"{self.role} {self.at:%Y-%m-%d %H:%M}"

    def keep_to_its_conversation(self) -> None:
        """With the reply that it is about to get."""
        if self.is_remembered:
            self.is_remembered = False
            self.save(update_fields=["is_remembered"])
