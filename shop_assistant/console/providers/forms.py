from typing import Any

from django import forms
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminPasswordWidget, UnfoldAdminSelectWidget

from providers.models import Provider
from providers.presets import PRESETS

Role = Provider.Role


class ProviderForm(forms.ModelForm[Provider]):
    service = forms.ChoiceField(
        label=_("Service"),
        required=False,
        widget=UnfoldAdminSelectWidget,
        choices=[*((preset.base_url, preset.name) for preset in PRESETS), ("", _("Another OpenAI-compatible server"))],
    )
    key = forms.CharField(
        label=_("Key"),
        required=False,
        max_length=4000,
        validators=[RegexValidator(r"^[!-~]+\Z", _("A key has only Latin letters, digits and signs, with no spaces."))],
        widget=UnfoldAdminPasswordWidget(attrs={"autocomplete": "new-password"}),
        help_text=_("Stored encrypted and never shown again. Leave empty to keep the present one."),
    )
    use = forms.ChoiceField(
        label=_("Use"),
        widget=UnfoldAdminSelectWidget,
        choices=[
            (Role.MAIN, _("Main: answers customers")),
            (Role.CANARY, _("On trial: answers a share of customers, for comparison")),
            (Role.BACKUP, _("Backup: answers when the others cannot")),
            (Role.OFF, _("Off")),
        ],
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        has_main = Provider.objects.filter(role=Role.MAIN).exists()
        self.initial["use"] = self.instance.role if self.instance.pk or has_main else Role.MAIN
        is_preset = any(preset.base_url == self.instance.base_url for preset in PRESETS)
        self.initial["service"] = self.instance.base_url if is_preset else ""
        if "model" in self.fields:
            self.fields["model"].widget.attrs |= {"list": "models", "autocomplete": "off"}
            self.fields["model"].help_text = _("Choose from the server's list, or type its name.")
            self.fields["name"].required = False

    def clean_base_url(self) -> str:
        """Providers' guides often show the whole endpoint."""
        address: str = self.cleaned_data["base_url"]
        return address.rstrip("/").removesuffix("/chat/completions")

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        prices = ("input_price", "output_price")
        missing = [price for price in prices if cleaned.get(price) is None]
        if len(missing) == 1 and missing[0] not in self.errors:
            self.add_error(missing[0], _("Give both prices, or neither."))
        has_moved = "base_url" in self.changed_data and "base_url" in cleaned
        if has_moved and self.instance.api_key and not cleaned.get("key"):
            self.add_error("key", _("Enter the key again, so that it is not sent to the new address by mistake."))
        return super().clean() or cleaned

    def first_mistake(self, *names: str) -> str:
        return next((f"{self[name].label}: {self.errors[name][0]}" for name in names if name in self.errors), "")

    def as_typed(self) -> Provider:
        """The model with what is typed in the form, unsaved."""
        provider = self.instance
        provider.name = provider.name or provider.model[:100]
        if key := self.cleaned_data.get("key"):
            provider.rotate_key(key)
        if "base_url" in self.changed_data:
            provider.old_api_keys = ""
        if {"base_url", "model"} & {*self.changed_data}:
            provider.start_afresh()
        if key:
            provider.cooldown_until, provider.last_failure, provider.failures_in_a_row = None, "", 0
        return provider

    def save(self, commit: bool = True) -> Provider:
        self.as_typed()
        return super().save(commit)
