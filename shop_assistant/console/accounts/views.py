"""Getting back in: a forgotten password, and too many wrong ones."""

from typing import Any

from axes.utils import reset as lift_lockout
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth import views
from django.contrib.auth.forms import PasswordResetForm, SetPasswordForm
from django.contrib.auth.models import User
from django.db import transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.views.generic.edit import FormMixin
from unfold.widgets import INPUT_CLASSES

from sales import attempts
from shop_assistant.chat.handoff.alerts import can_send_email
from shop_assistant.client_address import client_address
from shop_assistant.console.pages import render_page

RESETS_AN_HOUR_FOR_AN_EMAIL = 3
RESETS_AN_HOUR_FROM_AN_ADDRESS = 10


def locked_out(request: HttpRequest, *_details: object) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    response = render_page(request, "console/accounts/locked_out.html", _("Too many attempts"), minutes=minutes)
    response.status_code = 429
    return response


class Themed(FormMixin[Any]):
    request: HttpRequest

    def get_form(self, form_class: type[BaseForm] | None = None) -> BaseForm:
        form: BaseForm = super().get_form(form_class)
        for field in form.fields.values():
            field.widget.attrs["class"] = " ".join(INPUT_CLASSES)
        return form

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**admin.site.each_context(self.request), **super().get_context_data(**kwargs)}


class AskForReset(Themed, views.PasswordResetView):
    template_name = "console/accounts/ask_for_reset.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(can_send_email=can_send_email(), **kwargs)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        limits = {
            f"reset email {form.cleaned_data['email'].casefold()}": RESETS_AN_HOUR_FOR_AN_EMAIL,
            f"reset address {client_address(self.request)}": RESETS_AN_HOUR_FROM_AN_ADDRESS,
        }
        try:
            with transaction.atomic():
                attempts.check(limits)
                attempts.record(limits)
        except attempts.TooManyAttempts:
            form.add_error("email", _("That is a lot of requests. Please try again in an hour."))
            return self.form_invalid(form)
        # The link is to the shop's own address, whatever host the request named.
        form.save(
            request=self.request,
            subject_template_name="console/accounts/reset_subject.txt",
            email_template_name="console/accounts/reset_email.txt",
            extra_email_context={"public_url": settings.PUBLIC_URL},
        )
        messages.success(self.request, _("If that address has an account, a link is on its way to it."))
        return redirect("admin:login")


class ChoosePassword(Themed, views.PasswordResetConfirmView):
    template_name = "console/accounts/choose_password.html"
    success_url = reverse_lazy("admin:login")

    def form_valid(self, form: "SetPasswordForm[User]") -> HttpResponse:
        lift_lockout(username=form.user.username)
        messages.success(self.request, _("Your password is changed. Sign in with the new one."))
        return super().form_valid(form)
