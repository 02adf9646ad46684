import secrets
from contextlib import suppress

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from catalog.models import Shop
from infrastructure.fields import EncryptedField
from shop_assistant.channels.widget.origins import origin_of, origins_in
from shop_assistant.web.models import Appearance


def new_secret() -> str:
    return secrets.token_hex(32)


class Widget(Appearance):
    allowed_origins = models.TextField(
        _("websites that may show it"),
        blank=True,
        help_text=_("One address a line. The storefront address in the shop's details is always allowed."),
    )
    secret = EncryptedField(default=new_secret, editable=False)
    first_opened_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = _("website widget")
        verbose_name_plural = _("website widget")
        default_permissions = ("change",)

    @classmethod
    def current(cls) -> "Widget":
        return Widget.objects.get_or_create(pk=1, defaults={"id": 1})[0]

    @property
    def origins(self) -> list[str]:
        origins = origins_in(self.allowed_origins)
        with suppress(ValidationError):
            origins.append(origin_of(Shop.current().storefront_url))
        return origins
