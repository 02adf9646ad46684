from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from infrastructure.singleton import Singleton

_DAYS = (MinValueValidator(1), MaxValueValidator(3650))


class Retention(Singleton):
    """How long personal data is kept, counted from when the server received it."""

    conversation_days = models.PositiveSmallIntegerField(
        _("days to keep messages"),
        default=365,
        validators=_DAYS,
        help_text=_("Facts that are still true are kept longer than the messages they came from."),
    )
    unremembered_days = models.PositiveSmallIntegerField(
        _("days to keep messages sent without consent"),
        default=90,
        validators=_DAYS,
        help_text=_("Until then staff can read them, but the assistant uses them in no other conversation."),
    )
    inactive_days = models.PositiveSmallIntegerField(
        _("days to keep a customer who has not come back"),
        default=730,
        validators=_DAYS,
        help_text=_("After this, everything remembered about them is erased. Their orders stay."),
    )
    # The last purge, and whether the one after it was stopped as implausible.
    purged_at = models.DateTimeField(null=True, editable=False)
    is_stopped = models.BooleanField(default=False, editable=False)
    go_ahead = models.BooleanField(
        _("the date is right: go ahead and delete"),
        default=False,
        help_text=_(
            "Deleting old data has stopped, because the server's clock jumped or nearly every customer would go. "
            "Check the server's date and the periods above. If both are right, tick this and save."
        ),
    )

    class Meta:
        verbose_name = _("data retention")
        verbose_name_plural = _("data retention")
        constraints = (models.CheckConstraint(condition=models.Q(id=1), name="one_retention"),)
