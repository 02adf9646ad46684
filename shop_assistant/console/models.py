from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.models import Shopper


class Note(models.Model):
    """For staff alone. It lives above `memory`, which therefore cannot put it in a prompt or an export."""

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="staff_notes")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    text = models.TextField(_("note"), max_length=2000)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"note {self.pk}"


class SavedReply(models.Model):
    title = models.CharField(_("title"), max_length=60, unique=True)
    text = models.TextField(_("message"), max_length=2000)

    class Meta:
        verbose_name = _("saved reply")
        verbose_name_plural = _("saved replies")
        ordering = ("title",)

    def __str__(self) -> str:
        return self.title


class AuditEntry(models.Model):
    """It stays when the customer is erased, so it holds nothing but the customer's number."""

    class Action(models.TextChoices):
        SEARCH = "search", _("Searched customers")
        VIEW = "view", _("Viewed the customer")
        READ = "read", _("Read a conversation")
        REPLY = "reply", _("Replied")
        ADD_FACT = "add_fact", _("Added a fact")
        VERIFY_FACT = "verify_fact", _("Verified a fact")
        CORRECT_FACT = "correct_fact", _("Corrected a fact")
        DELETE_FACT = "delete_fact", _("Deleted a fact")
        ACCEPT = "accept", _("Accepted a proposal")
        REJECT = "reject", _("Rejected a proposal")
        ADD_NOTE = "add_note", _("Added a note")
        DELETE_NOTE = "delete_note", _("Deleted a note")
        SUMMARISE = "summarise", _("Updated the profile")
        WITHDRAW = "withdraw", _("Withdrew consent for the customer")
        EXPORT = "export", _("Exported data")
        ERASE = "erase", _("Erased the customer")
        EDIT_BILL = "edit_bill", _("Edited a bill")
        PAID = "paid", _("Marked as paid")
        NOT_PAID = "not_paid", _("Found no payment")
        COD = "cod", _("Agreed to cash on delivery")
        PACK = "pack", _("Marked as packed")
        SHIP = "ship", _("Marked as shipped")
        DELIVER = "deliver", _("Marked as delivered")
        CANCEL = "cancel", _("Cancelled the order")
        DISCOUNT_CODE = "discount_code", _("Saved a discount code")
        PAYMENT_SETTINGS = "payment_settings", _("Changed shipping and payment")

    at = models.DateTimeField(_("when"), default=timezone.now)
    username = models.CharField(_("who"), max_length=150)
    action = models.CharField(_("what"), max_length=20, choices=Action)
    customer_number = models.BigIntegerField(_("customer number"), null=True, db_index=True)
    # Such as a bill's number and total, or a setting's old and new value.
    detail = models.TextField(_("details"), blank=True)

    class Meta:
        verbose_name = _("audit log entry")
        verbose_name_plural = _("audit log")

    def __str__(self) -> str:
        return f"{self.username}: {self.action}"


class DayCount(models.Model):
    """One day's totals, so that the dashboard reads 90 rows and not a million. It names no one."""

    day = models.DateField(primary_key=True)
    counts = models.JSONField(default=dict)
    counted_at = models.DateTimeField(null=True)
    # What customers who have since been erased added to the day. Every recount starts from it.
    erased = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.day)
