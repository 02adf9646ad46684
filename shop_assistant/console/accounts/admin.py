import re
from typing import Any

from axes.utils import reset as lift_lockout
from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import Group, User
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.forms import AdminPasswordChangeForm
from unfold.widgets import UnfoldAdminPasswordWidget, UnfoldAdminRadioSelectWidget

from shop_assistant.console.stale_forms import KeepsNewerChanges

ROLES = [
    (False, _("Staff: answers chats, and sees customers and orders")),
    (True, _("Admin: also corrects memory, edits the shop and changes settings")),
]


# Django's rule for a username leaves out Thai vowel and tone marks, which are not letters to Python.
User.username_validator.regex = re.compile(r"\A[\w.@+\-\u0e01-\u0e4e]+\Z")


class AccountForm(forms.ModelForm[User]):
    is_superuser = forms.TypedChoiceField(
        label=_("Role"),
        choices=ROLES,
        initial=False,
        coerce=lambda value: value == "True",
        widget=UnfoldAdminRadioSelectWidget,
    )

    class Meta:
        help_texts = {
            "first_name": _("Customers see this name on replies."),
            "email": _("For alerts, and for resetting a forgotten password."),
            "is_active": _("Switch this off when someone leaves. They are signed out at once."),
        }


class NewAccountForm(AccountForm, UserCreationForm[User]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ("password1", "password2"):
            self.fields[name].widget = UnfoldAdminPasswordWidget(attrs={"autocomplete": "new-password"})


class NewPasswordForm(AdminPasswordChangeForm):  # type: ignore[misc]
    def save(self, commit: bool = True) -> Any:
        lift_lockout(username=self.user.username)
        return super().save(commit)


admin.site.unregister([User, Group])


@admin.register(User)
class AccountAdmin(KeepsNewerChanges, UserAdmin[User], ModelAdmin):  # type: ignore[misc]
    form = AccountForm
    add_form = NewAccountForm
    change_password_form = NewPasswordForm
    add_form_template = None
    list_display = ("username", "first_name", "email", "role", "is_active", "last_login")
    list_filter = ()
    readonly_fields = ("new_password", "role")
    add_fieldsets = ((None, {"fields": ("username", "first_name", "email", "is_superuser", "password1", "password2")}),)

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        # Nobody can demote or switch off their own account, so the shop always keeps an admin.
        standing = ["role"] if obj == request.user else ["is_superuser", "is_active"]
        return [(None, {"fields": ["username", "first_name", "email", *standing, "new_password"]})]

    def get_form(self, request: HttpRequest, obj: User | None = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change=change, **kwargs)
        if obj == request.user:
            del form.base_fields["is_superuser"]
        return form

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """Deleting an account would delete the history of what it changed."""
        return False

    def save_model(self, request: HttpRequest, obj: User, form: AccountForm, change: bool) -> None:
        obj.is_staff = True
        obj.save()

    @admin.display(description=_("Role"), ordering="is_superuser")
    def role(self, user: User) -> str:
        return str(_("Admin") if user.is_superuser else _("Staff"))

    @admin.display(description=_("Password"))
    def new_password(self, user: User) -> str:
        url = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a class="c-link" href="{}">{}</a>', url, _("Set a new password"))
