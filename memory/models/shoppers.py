from collections.abc import Iterable
from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from infrastructure.sql import execute_prepared, select_from


class Shopper(models.Model):
    """The root of all personal data: every table that holds any cascades from here."""

    external_id = models.CharField(_("the shop's id"), max_length=255, unique=True, null=True, blank=True)
    remember = models.BooleanField(_("agreed to be remembered"), default=False)
    remember_sensitive = models.BooleanField(_("agreed to health and religious details"), default=False)
    consent_answered_at = models.DateTimeField(null=True, blank=True)
    paused = models.BooleanField(_("memory paused"), default=False)
    language = models.CharField(_("language"), max_length=8, blank=True)
    is_sample = models.BooleanField(_("sample"), default=False)
    created_at = models.DateTimeField(_("first seen"), default=timezone.now)
    last_seen_at = models.DateTimeField(_("last seen"), default=timezone.now, db_index=True)
    # While a model writes the profile, so that a second worker does not pay for the same one.
    summarising_until = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        verbose_name = _("customer")
        verbose_name_plural = _("customers")

    def __str__(self) -> str:
        return self.external_id or f"#{self.pk}"

    @property
    def is_remembered(self) -> bool:
        return self.remember and not self.paused

    def lock(self) -> None:
        """Queue up behind other writers of this shopper's memory. Take it first, inside a transaction.

        Raises `DoesNotExist` once the shopper is erased, which is what stops a task in flight.
        """
        if not (rows := execute_prepared(LOCK_SHOPPER, self.pk)):
            raise Shopper.DoesNotExist
        self.refresh_from(rows[0])

    def refresh_from(self, row: Iterable[Any]) -> None:
        for field, value in zip(self._meta.concrete_fields, row, strict=True):
            setattr(self, field.attname, value)


LOCK_SHOPPER = f"{select_from(Shopper)} WHERE id = $1 FOR NO KEY UPDATE"


class Identity(models.Model):
    """How a channel knows a shopper: a LINE user id, or the hash of a browser's token."""

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="identities")
    channel = models.CharField(max_length=20)
    key = models.CharField(max_length=255)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["channel", "key"], name="one_shopper_per_identity"),)

    def __str__(self) -> str:
        return self.channel


class ConsentRecord(models.Model):
    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="consents")
    remember = models.BooleanField()
    remember_sensitive = models.BooleanField()
    source = models.CharField(max_length=20)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.source} {self.at:%Y-%m-%d}"
