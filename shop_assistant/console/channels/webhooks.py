from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminPasswordWidget

from shop_assistant.channels.webhooks.models import Delivery, Source
from shop_assistant.console.singleton import SingletonAdmin

SECRETS = ("shopify_secret", "woocommerce_secret")


class SourceForm(forms.ModelForm[Source]):
    class Meta:
        widgets = dict.fromkeys(SECRETS, UnfoldAdminPasswordWidget({"autocomplete": "new-password"}))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if getattr(self.instance, name):
                field.help_text = _("A secret is stored. Leave this empty to keep it.")


@admin.register(Source)
class SourceAdmin(SingletonAdmin):
    form = SourceForm
    fields = SECRETS
    change_form_before_template = "console/catalog/webhook_steps.html"
    change_form_after_template = "console/catalog/webhook_deliveries.html"

    class Media:
        css = {"all": ["console/catalog/catalog.css"]}

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], **kwargs: Any) -> Any:
        context.update(
            shopify_url=f"{settings.PUBLIC_URL}{reverse('shopify-webhook')}/",
            woocommerce_url=f"{settings.PUBLIC_URL}{reverse('woocommerce-webhook')}/",
            is_public=settings.PUBLIC_URL.startswith("https://"),
            deliveries=Delivery.objects.defer("payload").order_by("-received_at")[:20],
        )
        return super().render_change_form(request, context, **kwargs)
