from datetime import datetime
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from language.lexicon import glossary
from memory.models.conversations import Conversation, Turn
from memory.models.shoppers import Shopper
from memory.visits import visit_over_before


class Node(models.Model):
    """Someone or something in a shopper's life. Facts are the edges between nodes."""

    class Type(models.TextChoices):
        PERSON = "person", _("person")
        PET = "pet", _("pet")
        BRAND = "brand", _("brand")
        PRODUCT = "product", _("product")

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="nodes")
    type = models.CharField(max_length=10, choices=Type)
    relation = models.CharField(max_length=60, blank=True)
    name = models.CharField(max_length=500, blank=True)

    def __str__(self) -> str:
        return self.name or self.relation


class FactQuerySet(models.QuerySet["Fact"]):
    def stated(self) -> Self:
        """Current facts and their history, without forgotten ones and those awaiting review."""
        return self.filter(forgotten_at=None, awaits_review=False)

    def current(self, at: datetime | None = None) -> Self:
        unexpired = Q(expires_at=None) | Q(expires_at__gt=at or timezone.now())
        return self.stated().filter(unexpired, ended_at=None)

    def in_force(self) -> Self:
        """Without those that were for one visit only, once it is over."""
        return self.exclude(only_in__last_received_at__lt=visit_over_before())

    def lasting(self) -> Self:
        return self.filter(only_in=None)


class Fact(models.Model):
    class Kind(models.TextChoices):
        IDENTITY = "identity", _("identity")
        ATTRIBUTE = "attribute", _("attribute")
        PREFERENCE = "preference", _("preference")
        AVOIDANCE = "avoidance", _("avoidance")
        INSTRUCTION = "instruction", _("standing instruction")
        TEMPORARY = "temporary", _("for now")
        PURCHASE = "purchase", _("purchase")
        NOTE = "note", _("note")

    class Stance(models.TextChoices):
        IS = "is"
        LIKES = "likes"
        ONLY = "only"
        DISLIKES = "dislikes"
        AVOIDS = "avoids"
        ALLERGIC = "allergic"
        # "Not vegan any more": ends earlier facts, and is never current itself.
        RETRACTS = "retracts"

    BANS = (Stance.AVOIDS, Stance.ALLERGIC)

    class Author(models.TextChoices):
        RULE = "rule", _("the customer's words")
        MODEL = "model", _("a model")
        SHOPPER = "shopper", _("the customer")
        STAFF = "staff", _("staff")
        API = "api", _("another program")
        ORDER = "order", _("an order")

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="facts")
    kind = models.CharField(_("kind"), max_length=12, choices=Kind)
    subject = models.ForeignKey(Node, models.CASCADE, null=True, blank=True, related_name="facts")
    slot = models.CharField(max_length=60)
    scope = models.CharField(max_length=60, blank=True)
    stance = models.CharField(max_length=10, choices=Stance, default=Stance.IS)
    value = models.TextField(help_text="Spelled one way whatever the language, so that repeats are seen.")
    label = models.TextField(help_text="The value as it was said.")
    target = models.ForeignKey(Node, models.SET_NULL, null=True, blank=True, related_name="incoming")
    quote = models.TextField(_("quote"), blank=True)
    turn = models.ForeignKey(Turn, models.SET_NULL, null=True, blank=True, related_name="facts")
    author = models.CharField(_("source"), max_length=10, choices=Author)
    sensitive = models.BooleanField(default=False)
    # Without the consent that it needs, a fact holds for one conversation only.
    only_in = models.ForeignKey(Conversation, models.CASCADE, null=True, blank=True, related_name="passing_facts")
    valid_from = models.DateTimeField(_("since"))
    last_said_at = models.DateTimeField()
    expires_at = models.DateTimeField(_("expires"), null=True, blank=True)
    ended_at = models.DateTimeField(_("ended"), null=True, blank=True)
    superseded_by = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="superseded")
    verified_at = models.DateTimeField(_("verified"), null=True, blank=True)
    awaits_review = models.BooleanField(default=False)
    forgotten_at = models.DateTimeField(null=True, blank=True)

    objects = FactQuerySet.as_manager()

    class Meta:
        verbose_name = _("fact")
        verbose_name_plural = _("facts")
        indexes = (models.Index(fields=["id"], condition=Q(awaits_review=True), name="facts_to_review"),)

    def __str__(self) -> str:
        return f"{self.kind}: {self.slot}"

    @property
    def is_current(self) -> bool:
        is_over = self.ended_at or (self.expires_at and self.expires_at <= timezone.now())
        return not (is_over or self.forgotten_at or self.awaits_review)

    @property
    def is_age(self) -> bool:
        """A child's age is kept as a size, and a pet's as its life stage, since that is how products are chosen."""
        return self.kind == self.Kind.IDENTITY and self.slot in ("age", "size-y", "size-mo", "life-stage")

    @property
    def is_avoidance(self) -> bool:
        """Whether it rules products out: an allergy, a ban, a diet, or a condition such as pregnancy."""
        if self.stance == self.Stance.RETRACTS:
            return False
        bars = self.slot == "condition" and glossary().related(self.value, "bars")
        return self.stance in self.BANS or self.slot == "diet" or bool(bars)

    @property
    def is_editable(self) -> bool:
        return self.is_current and self.kind not in (self.Kind.PURCHASE, self.Kind.INSTRUCTION)

    @property
    def is_confirmed(self) -> bool:
        return self.verified_at is not None or self.author in (self.Author.SHOPPER, self.Author.STAFF)


class Mention(models.Model):
    """Each place where a fact was said, so that forgetting finds them all."""

    fact = models.ForeignKey(Fact, models.CASCADE, related_name="mentions")
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="mentions")
    quote = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["fact", "turn"], name="one_mention_per_turn"),)

    def __str__(self) -> str:
        return f"fact {self.fact_id} in turn {self.turn_id}"
