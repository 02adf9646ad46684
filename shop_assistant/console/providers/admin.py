from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.contrib import admin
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
from providers.presets import PRESETS
from providers.reading import exam
from shop_assistant.console.providers import health
from shop_assistant.console.providers.buttons import BUTTONS
from shop_assistant.console.providers.forms import ProviderForm
from shop_assistant.console.providers.overview import overview
from shop_assistant.console.providers.setup import CHECKS
from shop_assistant.console.singleton import SingletonAdmin
from shop_assistant.console.stale_forms import KeepsNewerChanges


@admin.register(Provider)
class ProviderAdmin(KeepsNewerChanges, ModelAdmin):  # type: ignore[misc]
    form = ProviderForm
    actions = None
    empty_text = _("The models that you add are listed here.")
    ordering = ("pk",)
    list_display = ("name", "model", "use_label", "state", "work")
    list_before_template = "console/providers/overview.html"
    change_form_outer_before_template = "console/providers/buttons.html"
    change_form_after_template = "console/providers/setup.html"

    class Media:
        js = ("console/providers.js",)

    def get_fieldsets(self, request: HttpRequest, obj: Provider | None = None) -> list[Any]:
        can_edit = obj is None or self.has_change_permission(request, obj)
        is_fixed = not can_edit or (obj and obj.from_environment)
        return [
            (None, {"fields": ["base_url", "model"] if is_fixed else ["service", "base_url", "key", "model"]}),
            (_("Prices"), {"fields": ["input_price", "output_price"]}),
            (None, {"fields": ["use" if can_edit else "role", "share"]}),
            (_("Advanced"), {"fields": ["name", "timeout", "max_tokens", "temperature"], "classes": ["collapse"]}),
        ]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], **kwargs: Any) -> Any:
        context["presets"] = [asdict(preset) for preset in PRESETS]
        if provider := kwargs.get("obj"):
            context.update(state=health.state_of(provider), work=health.work_of(provider))
        return super().render_change_form(request, context, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: Provider | None = None) -> list[str]:
        return ["name", "base_url", "model"] if obj and obj.from_environment else []

    def has_delete_permission(self, request: HttpRequest, obj: Provider | None = None) -> bool:
        comes_back = obj and obj.from_environment and settings.CHAT_MODEL
        return not comes_back and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Provider, form: ProviderForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        roles.assign(obj, form.cleaned_data["use"])
        if obj.exam == Provider.Exam.WAITING:
            exam.schedule(obj)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return super().changelist_view(request, {**overview(), "title": _("AI models")})

    def get_urls(self) -> list[URLPattern]:
        press, check = (self.admin_site.admin_view(require_POST(view)) for view in (self.press, self.check_typed))
        return [
            path("<int:pk>/press/<slug:button>/", press, name="providers_provider_press"),
            path("<int:pk>/check/<slug:what>/", check, name="providers_provider_check"),
            *super().get_urls(),
        ]

    def check_typed(self, request: HttpRequest, pk: int, what: str) -> HttpResponse:
        """`pk` is 0 for a model that is being added."""
        if not (self.has_change_permission(request) if pk else self.has_add_permission(request)):
            raise PermissionDenied
        if what not in CHECKS:
            raise Http404
        provider = get_object_or_404(Provider, pk=pk) if pk else None
        return CHECKS[what](request, self.get_form(request, provider)(request.POST, instance=provider))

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
    def state(self, provider: Provider) -> str:
        return health.state_of(provider)

    @admin.display(description=_("What it does"))
    def work(self, provider: Provider) -> str:
        return health.work_of(provider)


admin.site.register(Limits, SingletonAdmin)
