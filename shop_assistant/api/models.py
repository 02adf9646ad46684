from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Scope(models.TextChoices):
    CHAT = "chat", _("Chat as a customer, using what is remembered about them")
    MEMORY_READ = "memory:read", _("Read what is remembered about customers")
    MEMORY_WRITE = "memory:write", _("Record consent, change memories and erase customers")
    PRODUCTS_READ = "products:read", _("Search products")
    PRODUCTS_WRITE = "products:write", _("Change products and stock")
    ORDERS_READ = "orders:read", _("Read orders")
    ORDERS_WRITE = "orders:write", _("Change orders")
    SELLING_WRITE = "selling:write", _("Change fees, and the account that customers pay")
    KNOWLEDGE_READ = "knowledge:read", _("Read articles")
    KNOWLEDGE_WRITE = "knowledge:write", _("Propose articles")


class ApiKey(models.Model):
    name = models.CharField(_("name"), max_length=100)
    prefix = models.CharField(_("begins with"), max_length=16, editable=False)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    scopes = ArrayField(models.CharField(max_length=30, choices=Scope), verbose_name=_("may"))
    created_at = models.DateTimeField(_("created"), default=timezone.now, editable=False)
    last_used_at = models.DateTimeField(_("last used"), null=True, editable=False)
    revoked_at = models.DateTimeField(_("revoked"), null=True, editable=False)

    secret: str  # Never stored: only the instance that was just issued has it.

    class Meta:
        verbose_name = _("API key")
        verbose_name_plural = _("API keys")
        ordering = ("-created_at",)

    def __str__(self) -> str:
        return self.name
