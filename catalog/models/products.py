from decimal import Decimal
from typing import Self

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Case, F, Q, When
from django.db.models.functions import Now
from django.utils.translation import gettext_lazy as _

MAX_QUANTITY = 999


class Product(models.Model):
    handle = models.CharField(_("handle"), max_length=255, unique=True)
    external_id = models.CharField(_("id on the platform"), max_length=64, blank=True, db_index=True)
    title = models.CharField(_("title"), max_length=500)
    description = models.TextField(_("description"), blank=True)
    brand = models.CharField(_("brand"), max_length=255, blank=True)
    category = models.CharField(_("category"), max_length=255, blank=True)
    tags = ArrayField(models.TextField(), verbose_name=_("tags"), default=list, blank=True)
    # Name to value, both text. Shoppers and models see all of it, so internal columns are never stored here.
    specifications = models.JSONField(_("specifications"), default=dict, blank=True)
    url = models.URLField(_("link"), max_length=1000, blank=True)
    image = models.CharField(_("picture"), max_length=1000, blank=True)
    published = models.BooleanField(_("published"), default=True)
    # Unpublished only because a file left it out, so a file that lists it again brings it back.
    retired = models.BooleanField(default=False, editable=False)
    # The format it came in, which decides what its links look like.
    source = models.CharField(max_length=20, blank=True, editable=False)
    is_sample = models.BooleanField(default=False, editable=False)
    traits = ArrayField(models.TextField(), default=list, editable=False)
    traits_version = models.CharField(max_length=64, blank=True, editable=False, db_index=True)
    updated_at = models.DateTimeField(_("updated"), auto_now=True)

    class Meta:
        verbose_name = _("product")
        verbose_name_plural = _("products")
        indexes = (
            models.Index(fields=["updated_at", "id"], name="products_by_update"),
            models.Index(fields=["id"], condition=Q(is_sample=True), name="sample_products"),
        )

    def __str__(self) -> str:
        return self.title


class VariantQuerySet(models.QuerySet["Variant"]):
    def priced(self) -> Self:
        """Adds `current_price`: the sale price while the sale runs, else the regular one."""
        on_sale = (
            Q(sale_price__gt=0, sale_price__lt=F("price"))
            & (Q(sale_starts_at=None) | Q(sale_starts_at__lte=Now()))
            & (Q(sale_ends_at=None) | Q(sale_ends_at__gt=Now()))
        )
        return self.annotate(current_price=Case(When(on_sale, then=F("sale_price")), default=F("price")))

    def for_sale(self) -> Self:
        """What may be offered now. A price of 0 means "not priced yet", never "free"."""
        return self.priced().filter(product__published=True, in_stock=True, price__gt=0)


class Variant(models.Model):
    product = models.ForeignKey(Product, models.CASCADE, related_name="variants")
    external_id = models.CharField(_("id on the platform"), max_length=64, blank=True, db_index=True)
    # Shopify's stock webhooks name a variant only by this.
    inventory_id = models.CharField(max_length=64, blank=True, editable=False, db_index=True)
    # Whether its platform keeps a count for it. Null until the platform has said.
    is_tracked = models.BooleanField(null=True, editable=False)
    # One count is kept for all of the product's variants that have this.
    shares_stock = models.BooleanField(default=False, editable=False)
    # Sold on another site, or with an option still to choose, so a cart link cannot hold it.
    needs_product_page = models.BooleanField(default=False, editable=False)
    sku = models.CharField(_("SKU"), max_length=255, blank=True, db_index=True)
    options = models.JSONField(_("options"), default=dict, blank=True)
    position = models.PositiveIntegerField(default=0)
    price = models.DecimalField(_("price"), max_digits=12, decimal_places=2)
    sale_price = models.DecimalField(_("sale price"), max_digits=12, decimal_places=2, null=True, blank=True)
    sale_starts_at = models.DateTimeField(_("sale starts"), null=True, blank=True)
    sale_ends_at = models.DateTimeField(_("sale ends"), null=True, blank=True)
    stock = models.IntegerField(_("stock"), null=True, blank=True, help_text=_("Leave empty if stock is not counted."))
    backorders = models.BooleanField(_("sell when out of stock"), default=False)
    in_stock = models.GeneratedField(
        expression=Q(stock__isnull=True) | Q(stock__gt=0) | Q(backorders=True),  # type: ignore[arg-type]
        output_field=models.BooleanField(),
        db_persist=True,
    )
    traits = ArrayField(models.TextField(), default=list, editable=False)

    objects = VariantQuerySet.as_manager()
    current_price: Decimal  # Set by `priced()`.

    class Meta:
        verbose_name = _("variant")
        verbose_name_plural = _("variants")
        ordering = ("position", "id")

    def __str__(self) -> str:
        return " / ".join(self.options.values())

    @property
    def available(self) -> int:
        """How many one shopper may order now."""
        if not (self.product.published and self.in_stock and self.price > 0):
            return 0
        return MAX_QUANTITY if self.stock is None or self.backorders else min(self.stock, MAX_QUANTITY)
