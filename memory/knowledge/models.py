import secrets

from django.contrib.postgres.fields import ArrayField
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from memory.knowledge.names import is_person, validate_slug

MAX_BODY_CHARACTERS = 200_000
MAX_PHRASINGS = 2_000
MAX_PHRASING_CHARACTERS = 1_000


def new_stamp() -> int:
    return secrets.randbits(31)


class ArticleQuerySet(models.QuerySet["Article"]):
    def answerable(self) -> "ArticleQuerySet":
        return self.filter(status=Article.Status.STABLE).exclude(stale_after__lte=timezone.now())


class Article(models.Model):
    """An answer or a policy. Change one through `memory.knowledge.articles`, which keeps its history and index."""

    class Status(models.TextChoices):
        DRAFT = "draft", pgettext_lazy("article", "Draft")
        STABLE = "stable", pgettext_lazy("article", "Stable")
        DEPRECATED = "deprecated", pgettext_lazy("article", "Deprecated")

    slug = models.CharField(_("short name"), max_length=255, unique=True, validators=[validate_slug])
    type = models.CharField(_("type"), max_length=200, default="FAQ")
    title = models.CharField(_("title or question"), max_length=MAX_PHRASING_CHARACTERS)
    description = models.CharField(_("one-line description"), max_length=2_000, blank=True)
    body = models.TextField(_("answer"), blank=True)
    phrasings = ArrayField(
        models.CharField(max_length=MAX_PHRASING_CHARACTERS),
        verbose_name=_("other phrasings"),
        default=list,
        blank=True,
    )
    tags = ArrayField(models.CharField(max_length=200), verbose_name=_("tags"), default=list, blank=True)
    translated_title = models.CharField(_("translated title"), max_length=MAX_PHRASING_CHARACTERS, blank=True)
    translated_body = models.TextField(_("translated answer"), blank=True)
    # Each as {"resource": address, ...}, with whatever else its writer gave it.
    sources = models.JSONField(_("sources"), default=list, blank=True)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.STABLE)
    stale_after = models.DateTimeField(_("stale after"), null=True, blank=True)
    # {"by": actor, "at": time}, and a list of the same.
    generated = models.JSONField(default=dict, blank=True)
    verified = models.JSONField(default=list, blank=True)
    # The YAML that it was imported with, so that an export keeps its layout and the keys we do not know.
    front_matter = models.TextField(blank=True)

    is_sample = models.BooleanField(default=False)
    updated_at = models.DateTimeField(_("last changed"), default=timezone.now)
    # The `stale_after` that staff have been told about.
    warned_of = models.DateTimeField(null=True, blank=True)
    # Drawn anew whenever it or its entries change. Their sum tells a process that its search index is out of date.
    stamp = models.IntegerField(default=new_stamp)
    # The version of the vocabularies that its entries were made with.
    indexed_with = models.CharField(max_length=200, blank=True)

    objects = ArticleQuerySet.as_manager()

    class Meta:
        verbose_name = _("article")
        verbose_name_plural = _("articles")
        ordering = ("slug",)

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        if max(len(self.body), len(self.translated_body)) > MAX_BODY_CHARACTERS:
            raise ValidationError(
                gettext("An answer may have at most %(limit)d characters.") % {"limit": MAX_BODY_CHARACTERS}
            )
        if len(self.phrasings) > MAX_PHRASINGS:
            raise ValidationError(
                gettext("An article may have at most %(limit)d phrasings.") % {"limit": MAX_PHRASINGS}
            )

    @property
    def is_stale(self) -> bool:
        return self.stale_after is not None and self.stale_after <= timezone.now()

    @property
    def is_answerable(self) -> bool:
        return self.status == self.Status.STABLE and not self.is_stale

    @property
    def is_verified(self) -> bool:
        """Whether a person, and not only a program, has confirmed it."""
        return any(is_person(str(event.get("by", ""))) for event in self.verified)


class Revision(models.Model):
    """An article as it stood after one change, as an OKF document."""

    class Action(models.TextChoices):
        CREATED = "created", _("Created")
        CHANGED = "changed", _("Changed")
        IMPORTED = "imported", _("Imported")
        VERIFIED = "verified", _("Verified")
        DEPRECATED = "deprecated", pgettext_lazy("article", "Deprecated")
        REVERTED = "reverted", _("Reverted")

    article = models.ForeignKey(Article, models.CASCADE, related_name="revisions")
    action = models.CharField(max_length=10, choices=Action)
    by = models.CharField(max_length=255)
    at = models.DateTimeField(default=timezone.now)
    document = models.TextField()

    class Meta:
        ordering = ("id",)
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.action} by {self.by}"


class Proposal(models.Model):
    """A change that a model or an agent suggests, which does nothing until a person accepts it."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="proposals")
    by = models.CharField(max_length=255)
    at = models.DateTimeField(default=timezone.now)
    # Only the fields that it changes, so that accepting it keeps what was edited meanwhile.
    changes = models.JSONField()

    class Meta:
        verbose_name = _("proposed change")
        verbose_name_plural = _("proposed changes")
        ordering = ("id",)
        default_permissions = ()

    def __str__(self) -> str:
        return f"proposal by {self.by}"


class Entry(models.Model):
    """A piece of an article that a question is compared with."""

    class Kind(models.TextChoices):
        QUESTION = "question"
        PASSAGE = "passage"

    article = models.ForeignKey(Article, models.CASCADE, related_name="entries")
    kind = models.CharField(max_length=10, choices=Kind)
    is_translation = models.BooleanField(default=False)
    text = models.TextField()
    terms = ArrayField(models.TextField(), default=list)
    concepts = ArrayField(models.TextField(), default=list)
    # Raw float32, since vectors are compared in memory and never in SQL.
    vector = models.BinaryField(null=True)
    embedding_model = models.CharField(max_length=255, blank=True, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.text


class BundleFile(models.Model):
    """A file of an imported bundle that is no article (an index, a log, a script), kept for the next export."""

    path = models.CharField(max_length=1_000, unique=True)
    content = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.path


class SettledQuestion(models.Model):
    """A shopper's message that staff have dealt with, and so is no longer a gap."""

    turn = models.OneToOneField("memory.Turn", models.CASCADE, primary_key=True, related_name="settlement")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"question {self.pk}"
