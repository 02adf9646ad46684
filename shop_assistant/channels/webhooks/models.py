from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from infrastructure.fields import EncryptedField
from infrastructure.singleton import Singleton


class Source(Singleton):
    """The secrets with which the shop's platform signs its webhooks."""

    shopify_secret = EncryptedField(_("Shopify signing secret"), blank=True)
    woocommerce_secret = EncryptedField(_("WooCommerce webhook secret"), blank=True)

    class Meta:
        verbose_name = _("Shopify and WooCommerce")
        verbose_name_plural = _("Shopify and WooCommerce")
        constraints = (models.CheckConstraint(condition=models.Q(id=1), name="one_webhook_source"),)


class Delivery(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting", _("waiting")
        EARLY = "early", _("waiting for its product")
        DONE = "done", _("done")
        FAILED = "failed", _("failed")

    platform = models.CharField(max_length=20)
    topic = models.CharField(max_length=100)
    fingerprint = models.CharField(max_length=64, unique=True)
    # Emptied once applied, since an order's holds personal data.
    payload = models.JSONField(default=dict)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING, db_index=True)
    problem = models.TextField(blank=True)
    sent_at = models.DateTimeField(default=timezone.now)
    received_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"{self.platform} {self.topic}"


class Version(models.Model):
    """The newest news of one product, order or stock level, against which a late delivery is judged."""

    key = models.CharField(max_length=150, primary_key=True)
    changed_at = models.DateTimeField()
    # Platforms date changes to the second, so this settles ties.
    sent_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key


class StockLevel(models.Model):
    """What one Shopify location last said that it holds of one item."""

    item = models.CharField(max_length=64)
    location = models.CharField(max_length=64)
    count = models.IntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["item", "location"], name="one_level_per_location"),)

    def __str__(self) -> str:
        return f"{self.item} at {self.location}"
