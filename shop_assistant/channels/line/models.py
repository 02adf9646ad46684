import uuid
from datetime import timedelta

from django.conf import settings
from django.core.validators import RegexValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from infrastructure.fields import EncryptedField
from infrastructure.singleton import Singleton
from memory.models import Conversation, Shopper, Turn

CHANNEL = "line"
# It is about one message, so the next one's success does not show that it is over.
REFUSAL_MATTERS_FOR = timedelta(hours=1)

_one_word = RegexValidator(r"^[!-~]+\Z", _("This has only Latin letters, digits and signs. Please copy it again."))


class Account(Singleton):
    """The shop's LINE Official Account."""

    class Problem(models.TextChoices):
        TOKEN = "token", _("LINE does not accept the channel access token.")
        QUOTA = "quota", _("This month's paid messages are used up.")
        REFUSED = "refused", _("LINE refused a message.")
        UNREACHABLE = "unreachable", _("LINE could not be reached.")
        BLOCKED = "blocked", _("The customer has blocked the shop on LINE.")

    secret = EncryptedField(_("channel secret"), blank=True, validators=[_one_word])
    access_token = EncryptedField(_("channel access token"), blank=True, validators=[_one_word])
    # Such as @123abcde. The connection check fills it in.
    basic_id = models.CharField(max_length=100, blank=True, editable=False)
    problem = models.CharField(max_length=12, choices=Problem, blank=True, editable=False)
    problem_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = "LINE"
        default_permissions = ("change",)
        constraints = (models.CheckConstraint(condition=Q(id=1), name="one_line_account"),)

    @classmethod
    def note(cls, problem: "Account.Problem") -> None:
        cls.objects.update(problem=problem, problem_at=timezone.now())

    @classmethod
    def note_success(cls, *, was_paid: bool) -> None:
        """A reply is free, so it says nothing of the quota."""
        over = [cls.Problem.TOKEN, cls.Problem.UNREACHABLE, *([cls.Problem.QUOTA] if was_paid else [])]
        cls.objects.filter(problem__in=over).update(problem="", problem_at=None)

    @property
    def is_failing(self) -> bool:
        if not (self.is_set_up and self.problem_at):
            return False
        now = timezone.now()
        if self.problem == self.Problem.QUOTA:
            return (self.problem_at.year, self.problem_at.month) == (now.year, now.month)
        return self.problem != self.Problem.REFUSED or now - self.problem_at < REFUSAL_MATTERS_FOR

    @property
    def is_set_up(self) -> bool:
        return bool(self.secret and self.access_token)


class Chat(models.Model):
    """A shopper in one place on LINE: a private chat with the shop, or a group. It outlasts its conversations."""

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="line_chats", db_index=False)
    # Where a push goes: the user's id, or the group's id.
    address = models.CharField(max_length=64)
    is_group = models.BooleanField(default=False)
    conversations = models.ManyToManyField(Conversation, related_name="line_chats")
    # While a worker has it.
    claimed_until = models.DateTimeField(null=True)
    # When the shopper blocked the shop, or the shop left the group. LINE still accepts a push, and drops it.
    blocked_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["shopper", "address"], name="one_line_chat_per_address"),)

    def __str__(self) -> str:
        return f"chat {self.pk}"


class Event(models.Model):
    """What the webhook stored. Once handled it loses its content, and stays only so that a repeat is known."""

    class Kind(models.TextChoices):
        TEXT = "text"
        CODE = "code"
        TAP = "tap"
        STICKER = "sticker"
        PICTURE = "picture"
        FILE = "file"
        UNREADABLE = "unreadable"
        UNSEND = "unsend"
        WELCOME = "welcome"

    id = models.CharField(primary_key=True, max_length=64)
    chat = models.ForeignKey(Chat, models.CASCADE, related_name="events")
    kind = models.CharField(max_length=10, choices=Kind)
    message_id = models.CharField(max_length=64, blank=True)
    content = models.TextField(blank=True)
    # Emptied when it is taken for a reply.
    reply_token = models.CharField(max_length=255, blank=True)
    at = models.DateTimeField()
    received_at = models.DateTimeField(default=timezone.now, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    is_handled = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        indexes = (models.Index(fields=["chat"], condition=Q(is_handled=False), name="line_events_to_handle"),)

    def __str__(self) -> str:
        return self.kind


class Outgoing(models.Model):
    """A message until LINE has taken it. A turn is laid out as it is sent, so what was forgotten meanwhile is not."""

    chat = models.ForeignKey(Chat, models.CASCADE, related_name="outgoing")
    turn = models.OneToOneField(Turn, models.CASCADE, null=True, related_name="+")
    # For what is no part of the conversation, such as a private link.
    messages = models.JSONField(default=list)
    # Taken from an event, and kept for a retry.
    reply_token = models.CharField(max_length=255, blank=True)
    token_sure_until = models.DateTimeField(null=True)
    # A reply was sent and no answer came, so LINE may or may not have taken it.
    is_in_doubt = models.BooleanField(default=False)
    # LINE accepts one push for each key.
    retry_key = models.UUIDField(default=uuid.uuid4)
    was_pushed = models.BooleanField(default=False)
    attempts = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.retry_key)


class Undelivered(models.Model):
    """A message in the transcript that the shopper never got."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="undelivered")
    problem = models.CharField(max_length=12, choices=Account.Problem)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.get_problem_display())


class LinkCode(models.Model):
    """Shown in a shopper's browser, to be sent from LINE."""

    shopper = models.OneToOneField(Shopper, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    sent_from = models.ForeignKey(Chat, models.CASCADE, null=True, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"until {self.expires_at:%H:%M}"


class Recipient(models.Model):
    """A member of staff's LINE, or a group that they chose, which gets the staff alerts."""

    staff = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="+",
        limit_choices_to={"is_staff": True, "is_active": True},
        verbose_name=_("member of staff"),
        help_text=_("Alerts stop when this account is closed. Each one counts as a paid LINE message."),
    )
    # Empty until the code has been sent from LINE.
    address = models.CharField(max_length=64, blank=True, editable=False)
    code = models.CharField(max_length=20, blank=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    # Replaced once an alert has reached everyone, so that a retry is a repeat and the next alert is not.
    round = models.UUIDField(default=uuid.uuid4, editable=False)

    class Meta:
        verbose_name = _("LINE alert recipient")
        verbose_name_plural = _("alerts on LINE")

    def __str__(self) -> str:
        return str(self.staff)
