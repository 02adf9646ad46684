from django.db import models
from django.utils.translation import gettext_lazy as _


class ImportJob(models.Model):
    """A file uploaded in the console, on its way from preview to report."""

    class Kind(models.TextChoices):
        PRODUCTS = "products", _("Products")
        ORDERS = "orders", _("Orders")

    class State(models.TextChoices):
        CHECKING = "checking", _("checking the file")
        NEEDS_COLUMNS = "needs_columns", _("columns to match")
        PREVIEWED = "previewed", _("ready to import")
        IMPORTING = "importing", _("importing")
        DONE = "done", _("imported")
        FAILED = "failed", _("not imported")

    WORKING = (State.CHECKING, State.IMPORTING)

    kind = models.CharField(_("the file holds"), max_length=10, choices=Kind, default=Kind.PRODUCTS)
    file_name = models.CharField(_("file"), max_length=255)
    retire_missing = models.BooleanField(
        _("hide products that are not in this file"),
        default=False,
        help_text=_("Only for a file that lists everything you sell."),
    )
    columns = models.JSONField(default=dict)
    language = models.CharField(max_length=8, default="en")
    state = models.CharField(_("status"), max_length=20, choices=State, default=State.CHECKING, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    report = models.JSONField(default=dict)
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(_("uploaded"), auto_now_add=True)

    class Meta:
        verbose_name = _("import")
        verbose_name_plural = _("imports")

    def __str__(self) -> str:
        return self.file_name


class UploadChunk(models.Model):
    """The file waits in the database, since the worker may be on another machine."""

    job = models.ForeignKey(ImportJob, models.CASCADE, related_name="chunks")
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"{self.job_id}/{self.pk}"
