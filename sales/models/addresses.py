from django.db import models
from django.utils.translation import gettext_lazy as _

from memory.models import Shopper


class Recipient(models.Model):
    """Whom a parcel goes to."""

    FIELDS = ("name", "phone", "address", "postcode")

    name = models.CharField(_("name"), max_length=200, blank=True)
    phone = models.CharField(_("phone"), max_length=32, blank=True)
    address = models.TextField(_("delivery address"), max_length=1000, blank=True)
    postcode = models.CharField(_("postcode"), max_length=12, blank=True)

    class Meta:
        abstract = True

    @property
    def recipient(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in self.FIELDS}

    @property
    def full_address(self) -> str:
        return self.address if self.postcode in self.address else f"{self.address} {self.postcode}".strip()


class SavedAddress(Recipient):
    """Kept only for a shopper who has agreed to be remembered."""

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="addresses")

    class Meta:
        ordering = ("-id",)

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.name, self.phone, self.full_address]))
