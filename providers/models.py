from decimal import Decimal
from enum import StrEnum

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from infrastructure.fields import AddressValidator, EncryptedField
from infrastructure.singleton import Singleton

OLD_KEYS_KEPT = 3


class Feature(models.TextChoices):
    """Parts of a request that some servers refuse."""

    STREAM_OPTIONS = "stream_options", _("Reports the tokens it used")
    TOOLS = "tools", _("Can search the shop again by itself")
    REASONING = "reasoning", _("Thinks while it uses tools")
    RESPONSE_FORMAT = "response_format", _("Reads a message into a form")
    MAX_TOKENS = "max_tokens", _("Takes the older name for a reply's length")
    TEMPERATURE = "temperature", _("Takes a temperature")
    STREAM = "stream", _("Shows a reply as it is written")


class Failure(models.TextChoices):
    KEY = "key", _("The key was refused.")
    NOT_FOUND = "not_found", _("There is no such model at that address.")
    BUSY = "busy", _("The provider is over its rate limit.")
    CREDIT = "credit", _("The account is out of credit.")
    SERVER = "server", _("The provider had an error of its own.")
    UNREACHABLE = "unreachable", _("The address could not be reached.")
    SLOW = "slow", _("The provider took too long.")
    RUBBISH = "rubbish", _("The address answered, but not as a model does. It usually ends in /v1.")
    BROKEN_OFF = "broken_off", _("The reply broke off.")
    TOO_LONG = "too_long", _("The conversation was too long for this model.")
    REJECTED = "rejected", _("The provider refused the request.")
    UNUSABLE = "unusable", _("The reply was empty or cut short.")
    DISCARDED = "discarded", _("The reply was not borne out by the shop's data.")


class Purpose(StrEnum):
    READ = "read"
    REPLY = "reply"
    HISTORY = "history"
    EXAM = "exam"
    TEST = "test"


class Provider(models.Model):
    """One model at one OpenAI-compatible address."""

    class Role(models.TextChoices):
        MAIN = "main", _("main")
        CANARY = "canary", _("on trial")
        BACKUP = "backup", _("backup")
        OFF = "off", _("off")

    class Exam(models.TextChoices):
        WAITING = "waiting"
        PASSED = "passed"
        FAILED = "failed"

    name = models.CharField(_("name"), max_length=100)
    base_url = models.CharField(
        _("address"),
        max_length=500,
        default="https://api.openai.com/v1",
        validators=[AddressValidator(schemes=["https", "http"])],
        help_text=_("Your provider calls it the base URL."),
    )
    model = models.CharField(_("model"), max_length=200, help_text=_("Exactly as your provider spells it."))
    api_key = EncryptedField(_("key"), blank=True)
    # One a line. They are tried when the newest is refused, so a mistyped key costs nothing.
    old_api_keys = EncryptedField(blank=True, editable=False)
    input_price = models.DecimalField(
        _("input price"),
        max_digits=10,
        decimal_places=4,
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
        help_text=_("US dollars for a million tokens. Enter 0 for a model that costs nothing."),
    )
    output_price = models.DecimalField(
        _("output price"), max_digits=10, decimal_places=4, null=True, blank=True, validators=[MinValueValidator(0)]
    )
    timeout = models.FloatField(
        _("patience, in seconds"),
        default=15,
        validators=[MinValueValidator(1), MaxValueValidator(60)],
        help_text=_("After this long without a word, the next model takes over."),
    )
    max_tokens = models.PositiveIntegerField(
        _("longest reply, in tokens"),
        default=1500,
        validators=[MinValueValidator(16), MaxValueValidator(32_000)],
        help_text=_("A model that thinks before it answers needs more."),
    )
    temperature = models.FloatField(
        _("temperature"),
        null=True,
        blank=True,
        validators=[MinValueValidator(0), MaxValueValidator(2)],
        help_text=_("Leave empty to let the provider choose."),
    )
    role = models.CharField(_("role"), max_length=10, choices=Role, default=Role.BACKUP)
    share = models.PositiveSmallIntegerField(
        _("share of customers on trial, in percent"),
        default=10,
        validators=[MinValueValidator(1), MaxValueValidator(99)],
    )
    role_since = models.DateTimeField(default=timezone.now, editable=False)
    # The main provider that this one was promoted over, which a rollback brings back.
    replaced = models.ForeignKey("self", models.SET_NULL, null=True, editable=False, related_name="+")
    # Stands for the environment's provider, whose key is never stored.
    from_environment = models.BooleanField(default=False, editable=False)
    refuses = ArrayField(models.CharField(max_length=20, choices=Feature), default=list, editable=False)
    cooldown_until = models.DateTimeField(null=True, editable=False)
    last_failure = models.CharField(max_length=12, choices=Failure, blank=True, editable=False)
    failures_in_a_row = models.PositiveIntegerField(default=0, editable=False)
    # A model reads messages and chooses cards only once it has read a few as well as the trained reader.
    exam = models.CharField(max_length=10, choices=Exam, default=Exam.WAITING, editable=False)
    exam_due_at = models.DateTimeField(default=timezone.now, editable=False)
    exam_claimed_until = models.DateTimeField(null=True, editable=False)
    # How many of the exam's messages it read right, and how many the trained reader did.
    exam_score = models.PositiveSmallIntegerField(default=0, editable=False)
    exam_pass_mark = models.PositiveSmallIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = _("AI model")
        verbose_name_plural = _("AI models")
        constraints = (
            models.UniqueConstraint(
                fields=["role"], condition=Q(role__in=["main", "canary"]), name="one_per_lead_role"
            ),
            models.UniqueConstraint(
                fields=["from_environment"], condition=Q(from_environment=True), name="one_from_environment"
            ),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def keys(self) -> list[str]:
        """The keys to try, newest first."""
        if self.from_environment:
            return [settings.OPENAI_API_KEY]
        return [self.api_key, *self.old_api_keys.split()]

    def rotate_key(self, key: str) -> None:
        self.old_api_keys = "\n".join([old for old in self.keys if old and old != key][:OLD_KEYS_KEPT])
        self.api_key = key

    def as_stored(self) -> "models.QuerySet[Provider]":
        """Its row, unless staff have made it another model meanwhile."""
        return Provider.objects.filter(pk=self.pk, base_url=self.base_url, model=self.model)

    def start_afresh(self) -> None:
        """For another model or address, of which nothing is known yet."""
        self.refuses, self.cooldown_until, self.last_failure, self.failures_in_a_row = [], None, "", 0
        self.exam, self.exam_due_at, self.exam_claimed_until = self.Exam.WAITING, timezone.now(), None

    @property
    def has_passed(self) -> bool:
        return self.exam == self.Exam.PASSED

    @property
    def is_priced(self) -> bool:
        return self.input_price is not None and self.output_price is not None

    @property
    def is_in_cooldown(self) -> bool:
        return self.cooldown_until is not None and self.cooldown_until > timezone.now()

    def cost(self, prompt_tokens: int, completion_tokens: int) -> Decimal:
        total = prompt_tokens * (self.input_price or Decimal()) + completion_tokens * (self.output_price or Decimal())
        return round(total / Decimal(1_000_000), 6)


class Limits(Singleton):
    monthly_budget = models.DecimalField(
        _("monthly budget, in US dollars"),
        max_digits=10,
        decimal_places=2,
        default=Decimal(100),
        validators=[MinValueValidator(0)],
        help_text=_("Once it is spent, the assistant goes on answering in its own plainer words."),
    )
    monthly_unpriced_tokens = models.PositiveBigIntegerField(
        _("monthly tokens for models without prices"),
        default=50_000_000,
        help_text=_("Their cost is unknown, so their tokens are limited instead."),
    )
    replies_per_shopper = models.PositiveIntegerField(_("model replies a day for one customer"), default=100)
    replies_per_address = models.PositiveIntegerField(
        _("model replies a day for one internet address"),
        default=500,
        help_text=_("Customers on one mobile network may share an address."),
    )

    class Meta:
        verbose_name = _("budget and limits")
        verbose_name_plural = _("budget and limits")
        constraints = (models.CheckConstraint(condition=Q(id=1), name="one_set_of_limits"),)


class Month(models.Model):
    """What a month's calls have cost."""

    first_day = models.DateField(primary_key=True)
    spent = models.DecimalField(max_digits=14, decimal_places=6, default=0)
    unpriced_tokens = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.first_day:%Y-%m}"


class Reservation(models.Model):
    """The most that a call under way could cost."""

    month = models.ForeignKey(Month, models.CASCADE, related_name="reservations")
    money = models.DecimalField(max_digits=14, decimal_places=6)
    unpriced_tokens = models.BigIntegerField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"${self.money}"


class DailyUse(models.Model):
    """How often models were used on one day, for one shopper or one address. It is deleted when the day is over."""

    day = models.DateField()
    key = models.CharField(max_length=64)
    uses = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["day", "key"], name="one_count_per_day"),)

    def __str__(self) -> str:
        return f"{self.uses} on {self.day}"


class Call(models.Model):
    """One request to a provider. It says nothing of who asked, or what."""

    provider = models.ForeignKey(Provider, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="+")
    purpose = models.CharField(max_length=20)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    latency = models.FloatField(help_text="Milliseconds.")
    prompt_tokens = models.PositiveIntegerField(default=0)
    completion_tokens = models.PositiveIntegerField(default=0)
    estimated = models.BooleanField(default=False)
    cost = models.DecimalField(max_digits=12, decimal_places=6, default=0)
    failure = models.CharField(max_length=12, choices=Failure, blank=True)

    def __str__(self) -> str:
        return f"{self.purpose} {self.at:%Y-%m-%d %H:%M}"
