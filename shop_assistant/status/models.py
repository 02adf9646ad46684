from django.db import models
from django.utils import timezone


class LastRun(models.Model):
    """When a background process was last seen alive, or the last backup was made."""

    name = models.CharField(max_length=20, primary_key=True)
    at = models.DateTimeField(null=True)
    # Why the latest attempt failed, if it did.
    error = models.TextField(blank=True)

    class Meta:
        default_permissions = ("view",)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def note(cls, name: str) -> None:
        cls.objects.update_or_create(name=name, defaults={"at": timezone.now(), "error": ""})


class Problem(models.Model):
    """A check that is failing. The row goes when it passes again."""

    check_name = models.CharField(max_length=50, primary_key=True)
    since = models.DateTimeField(default=timezone.now)
    alerted_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.check_name
