from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminPasswordWidget

from infrastructure.fields import EncryptedField
from shop_assistant.channels.line import alerts, codes, connection
from shop_assistant.channels.line.models import Account, Recipient
from shop_assistant.console.singleton import SingletonAdmin


class AccountForm(forms.ModelForm[Account]):
    disconnect = forms.BooleanField(
        label=_("Disconnect LINE"), help_text=_("Deletes the secret and the token. Chats are kept."), required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ("secret", "access_token"):
            if getattr(self.instance, name):
                self.fields[name].help_text = _("Saved, and never shown again. Leave empty to keep it.")

    def save(self, commit: bool = True) -> Account:
        if self.cleaned_data["disconnect"]:
            self.instance.secret = self.instance.access_token = self.instance.basic_id = ""
        return super().save(commit)


@admin.register(Account)
class AccountAdmin(SingletonAdmin):
    form = AccountForm
    formfield_overrides = {EncryptedField: {"widget": UnfoldAdminPasswordWidget({"autocomplete": "new-password"})}}
    fields = ("steps", "secret", "access_token", "state", "disconnect")
    readonly_fields = ("steps", "state")

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response: HttpResponse = super().changeform_view(request, *args, **kwargs)
        # Only now is the secret committed, for the webhook that LINE is about to call.
        if request.method == "POST" and isinstance(response, HttpResponseRedirect) and "disconnect" not in request.POST:
            for finding in connection.check(register_webhook="register" in request.POST):
                messages.add_message(request, messages.SUCCESS if finding.is_fine else messages.ERROR, finding.text)
        return response

    @admin.display(description=_("Setting up"))
    def steps(self, account: Account) -> str:
        return render_to_string("line/console/steps.html")

    @admin.display(description=_("Connection"))
    def state(self, account: Account) -> str:
        url = connection.webhook_url()
        context = {"account": account, "url": url, "is_public": url.startswith("https://")}
        return render_to_string("line/console/state.html", context)


@admin.register(Recipient)
class RecipientAdmin(ModelAdmin):  # type: ignore[misc]
    fields = ("staff",)
    list_display = ("staff", "state")
    list_select_related = ("staff",)
    empty_text = _("Add a member of staff, and they are told on LINE when a customer asks for a person.")

    def has_change_permission(self, request: HttpRequest, obj: Recipient | None = None) -> bool:
        return False

    def response_post_save_add(self, request: HttpRequest, obj: Recipient) -> HttpResponse:
        self.message_user(request, self.state(obj))
        response: HttpResponse = super().response_post_save_add(request, obj)
        return response

    def save_model(self, request: HttpRequest, obj: Recipient, form: Any, change: bool) -> None:
        obj.code = codes.new_code(codes.STAFF)
        obj.save()

    @admin.display(description=_("State"))
    def state(self, recipient: Recipient) -> StrOrPromise:
        if recipient.address:
            return _("Gets alerts")
        if recipient.created_at < alerts.codes_valid_since():
            return _("The code has expired. Add this person again.")
        advice = _("Send {code} to the shop's LINE within a day, in a private chat or in a group that it has joined.")
        return format_html(str(advice), code=format_html("<strong>{}</strong>", recipient.code))
