"""Model fields for the keys and addresses of outside services."""

import base64
import logging
from typing import Any

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from django import forms
from django.conf import settings
from django.core.validators import URLValidator
from django.db import models
from django.utils.crypto import salted_hmac

logger = logging.getLogger(__name__)


def _cipher() -> MultiFernet:
    secrets = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    keys = [salted_hmac("encrypted-field", "key", secret=secret, algorithm="sha256").digest() for secret in secrets]
    return MultiFernet([Fernet(base64.urlsafe_b64encode(key)) for key in keys])


class AddressValidator(URLValidator):
    """Also takes a bare host name, as a model server in the same Compose file has."""

    def __call__(self, value: str | None) -> None:
        scheme, _separator, rest = (value or "").partition("://")
        host = rest.split("/")[0].split(":")[0]
        super().__call__(f"{scheme}://{host}.local{rest[len(host) :]}" if host.replace("-", "").isalnum() else value)


class EncryptedField(models.TextField[str, str]):
    """Text encrypted with a key derived from SECRET_KEY, so that a copy of the database does not give it away.

    It can be filtered only on being empty. A form never shows the stored value, and leaving the box empty keeps it.
    """

    def get_prep_value(self, value: Any) -> Any:
        text = super().get_prep_value(value)
        return _cipher().encrypt(text.encode()).decode() if text else text

    def from_db_value(self, value: str | None, *_: Any) -> str | None:
        try:
            return _cipher().decrypt(value).decode() if value else value
        except InvalidToken:
            logger.error("%s was saved under another secret key, and has to be entered again.", self)
            return ""

    def formfield(self, *args: Any, **kwargs: Any) -> forms.Field | None:
        widget = kwargs.get("widget")
        if not issubclass(widget if isinstance(widget, type) else type(widget), forms.PasswordInput):
            kwargs["widget"] = forms.PasswordInput(attrs={"autocomplete": "new-password"})
        return super().formfield(*args, **kwargs)

    def save_form_data(self, instance: models.Model, data: Any) -> None:
        if data:
            super().save_form_data(instance, data)
