from typing import Any

from django.contrib.admin.utils import quote
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from unfold.admin import ModelAdmin

from shop_assistant.console.stale_forms import KeepsNewerChanges


class SingletonAdmin(KeepsNewerChanges, ModelAdmin):  # type: ignore[misc]
    """A settings page: one row, which the model's `current()` finds or makes."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", quote(self.model.current().pk))

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], **kwargs: Any) -> Any:
        context.update(title=capfirst(self.opts.verbose_name), subtitle=None, show_save_and_continue=False)
        return super().render_change_form(request, context, **kwargs)

    def response_change(self, request: HttpRequest, obj: Model) -> HttpResponse:
        self.message_user(request, _("Saved."), "success")
        return redirect(request.path)
