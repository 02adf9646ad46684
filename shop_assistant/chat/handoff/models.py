from typing import Self

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator, URLValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from infrastructure.singleton import Singleton
from memory.models import Conversation


class HandoffQuerySet(models.QuerySet["Handoff"]):
    def open(self) -> Self:
        return self.filter(closed_at=None)


class Handoff(models.Model):
    """A time in which a conversation waits for staff or is held by them."""

    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        HELD = "held", _("With staff")
        PAUSED = "paused", _("Answered in another app")
        DONE = "done", _("Done")
        MISSED = "missed", _("Missed")

    class Reason(models.TextChoices):
        ASKED = "asked", _("Asked for a person")
        COMPLAINT = "complaint", _("Complaint")
        DANGER = "danger", _("Urgent: a hazard or an injury")
        PAYMENT = "payment", _("Has paid")
        ORDER = "order", _("Wants to change or cancel an order")
        FAILURE = "failure", _("The assistant could not help")
        IMAGE = "image", _("Sent a picture")
        STAFF = "staff", _("Staff stepped in")

    SILENCING = (State.HELD, State.PAUSED)

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="handoffs")
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    reason = models.CharField(max_length=10, choices=Reason)
    staff = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    called_at = models.DateTimeField(default=timezone.now, db_index=True)
    first_taken_at = models.DateTimeField(null=True, blank=True)
    # When the state last changed. Every wait is counted from here.
    since = models.DateTimeField(default=timezone.now)
    # When to tell the shopper that nobody has come. Null once that is said.
    overdue_at = models.DateTimeField(null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)
    # Its address had called staff too often. It is listed after the others, and alerts nobody.
    is_in_flood = models.BooleanField(default=False)
    # Staff have written something that the shopper's page has yet to show.
    has_unseen_reply = models.BooleanField(default=False)

    objects = HandoffQuerySet.as_manager()

    class Meta:
        verbose_name = _("call for staff")
        verbose_name_plural = _("calls for staff")
        constraints = (
            models.UniqueConstraint(fields=["conversation"], condition=Q(closed_at=None), name="one_open_handoff"),
        )

    def __str__(self) -> str:
        return str(self.get_reason_display())

    @property
    def is_urgent(self) -> bool:
        return self.reason == self.Reason.DANGER

    def become(self, state: "Handoff.State") -> None:
        self.state, self.since, self.overdue_at = state, timezone.now(), None
        if state in self.SILENCING:
            self.first_taken_at = self.first_taken_at or self.since
        elif state != self.State.WAITING:
            self.closed_at = self.since
        self.save()


class AlertSettings(Singleton):
    by_email = models.BooleanField(
        _("email staff"), default=True, help_text=_("Goes to every staff account that has an email address.")
    )
    webhook_url = models.URLField(
        _("webhook address"),
        max_length=500,
        blank=True,
        validators=[URLValidator(["http", "https"])],
        help_text=_("An incoming webhook of Slack, Discord or a program of your own."),
    )
    language = models.CharField(_("language of alerts"), max_length=8, choices=settings.LANGUAGES, default="en")
    patience = models.PositiveSmallIntegerField(
        _("minutes a customer may wait"),
        default=10,
        validators=[MinValueValidator(1), MaxValueValidator(240)],
        help_text=_("After this the assistant apologises and goes on helping, and staff are reminded."),
    )

    class Meta:
        verbose_name = _("staff alerts")
        verbose_name_plural = _("staff alerts")
        constraints = (models.CheckConstraint(condition=Q(id=1), name="one_alert_settings"),)


class Alert(models.Model):
    """An alert that has yet to get through. It holds nothing personal, only a link into the console."""

    class Route(models.TextChoices):
        EMAIL = "email", _("Email")
        WEBHOOK = "webhook", _("Webhook")
        LINE = "line", "LINE"

    route = models.CharField(max_length=10, choices=Route)
    subject = models.TextField()
    path = models.TextField()
    for_admins = models.BooleanField(default=False)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.subject

    @property
    def url(self) -> str:
        return f"{settings.PUBLIC_URL}{self.path}"
