from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from unfold.admin import ModelAdmin
from unfold.decorators import display

from providers import roles
from providers.models import Limits, Provider
from shop_assistant.console.providers.buttons import BUTTONS
from shop_assistant.console.providers.forms import ProviderForm
from shop_assistant.console.providers.overview import overview
from shop_assistant.console.singleton import SingletonAdmin


@admin.register(Provider)
class ProviderAdmin(ModelAdmin):  # type: ignore[misc]
    form = ProviderForm
    actions = None
    empty_text = _("The models that you add are listed here.")
    ordering = ("pk",)
    list_display = ("name", "model", "use_label", "health")
    list_before_template = "console/providers/overview.html"
    change_form_outer_before_template = "console/providers/buttons.html"

    def get_fieldsets(self, request: HttpRequest, obj: Provider | None = None) -> list[Any]:
        can_edit = obj is None or self.has_change_permission(request, obj)
        key = ["key"] if can_edit and not (obj and obj.from_environment) else []
        return [
            (None, {"fields": ["name", "base_url", "model", *key, "use" if can_edit else "role", "share"]}),
            (_("Prices"), {"fields": ["input_price", "output_price"]}),
            (_("Advanced"), {"fields": ["timeout", "max_tokens", "temperature"], "classes": ["collapse"]}),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Provider | None = None) -> list[str]:
        return ["name", "base_url", "model"] if obj and obj.from_environment else []

    def has_delete_permission(self, request: HttpRequest, obj: Provider | None = None) -> bool:
        comes_back = obj and obj.from_environment and settings.CHAT_MODEL
        return not comes_back and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Provider, form: ProviderForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        roles.assign(obj, form.cleaned_data["use"])

    def response_add(self, request: HttpRequest, obj: Provider, post_url_continue: str | None = None) -> HttpResponse:
        messages.success(request, _("Saved. Press Test to see that it works."))
        return redirect("admin:providers_provider_change", obj.pk)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return super().changelist_view(request, {**overview(), "title": _("AI models")})

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.press))
        return [path("<int:pk>/press/<slug:button>/", view, name="providers_provider_press"), *super().get_urls()]

    def press(self, request: HttpRequest, pk: int, button: str) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if button not in BUTTONS:
            raise Http404
        provider = get_object_or_404(Provider, pk=pk)
        if BUTTONS[button](request, provider):
            self.log_change(request, provider, button)
        if button in ("promote", "roll-back"):
            return redirect("admin:providers_provider_changelist")
        return redirect("admin:providers_provider_change", pk)

    @display(description=_("Use"), label={"main": "success", "canary": "warning", "backup": "info"})  # type: ignore[untyped-decorator]
    def use_label(self, provider: Provider) -> tuple[str, str]:
        return provider.role, provider.get_role_display()

    @admin.display(description=_("State"))
    def health(self, provider: Provider) -> str:
        if provider.from_environment and not settings.CHAT_MODEL:
            return str(_("No longer in the server's settings."))
        if provider.last_failure:
            return f"⚠ {provider.get_last_failure_display()}"
        return str(_("No problems seen"))


admin.site.register(Limits, SingletonAdmin)
