from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from shop_assistant.api import keys
from shop_assistant.api.models import ApiKey, Scope


class ApiKeyForm(forms.ModelForm[ApiKey]):
    scopes = forms.MultipleChoiceField(
        label=_("This key may"), choices=Scope.choices, widget=UnfoldAdminCheckboxSelectMultipleWidget
    )


@admin.register(ApiKey)
class ApiKeyAdmin(ModelAdmin):  # type: ignore[misc]
    empty_text = _("A key lets another program or AI agent use this shop's API. The chat itself needs none.")
    form = ApiKeyForm
    fields = ("name", "scopes")
    list_display = ("name", "prefix", "in_use", "last_used_at", "created_at")
    actions = ("revoke",)

    @admin.display(description=_("in use"), boolean=True)
    def in_use(self, key: ApiKey) -> bool:
        return key.revoked_at is None

    @admin.action(description=_("Revoke the selected keys"), permissions=["change"])
    def revoke(self, request: HttpRequest, selected: QuerySet[ApiKey]) -> None:
        self.message_user(request, _("Keys revoked: %(count)d") % {"count": keys.revoke(selected)})

    def save_model(self, request: HttpRequest, obj: ApiKey, form: ApiKeyForm, change: bool) -> None:
        if change:
            obj.save(update_fields=self.fields)
        else:
            keys.issue(obj)

    def response_add(self, request: HttpRequest, obj: ApiKey, *args: Any, **kwargs: Any) -> HttpResponse:
        """A page of its own, because a message would leave the key in a cookie."""
        context = {**self.admin_site.each_context(request), "title": obj.name, "secret": obj.secret}
        return TemplateResponse(request, "api/new_key.html", context)
