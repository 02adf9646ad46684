"""What a model's form asks of the server before it is saved: the list of models, and a test."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from providers.budget import BudgetSpent
from providers.exchange import ProviderFailed
from providers.models import Provider
from providers.presets import chat_models
from shop_assistant.chat.writing.connection_check import probe
from shop_assistant.console.providers.forms import ProviderForm


def list_models(request: HttpRequest, form: ProviderForm) -> HttpResponse:
    if mistake := form.first_mistake("base_url", "key"):
        return JsonResponse({"models": {}, "message": mistake})
    try:
        models = chat_models(form.as_typed())
    except ProviderFailed as error:
        message = _("The list of models could not be read, but you can type a name. %s") % error.failure.label
        return JsonResponse({"models": {}, "message": message})
    return JsonResponse({"models": models, "message": _("Models to choose from: %d") % len(models)})


def test(request: HttpRequest, form: ProviderForm) -> HttpResponse:
    mistake = form.first_mistake(*form.fields)
    return render(request, "console/providers/test.html", {"error": mistake} if mistake else try_out(form.as_typed()))


def try_out(provider: Provider) -> dict[str, Any]:
    try:
        return {"findings": probe(provider), "provider": provider}
    except ProviderFailed as error:
        return {"error": _("%(name)s did not answer. %(why)s") % {"name": provider.model, "why": error.failure.label}}
    except BudgetSpent:
        return {"error": _("This month's budget is spent. Raise it to test this model.")}


CHECKS = {"models": list_models, "test": test}
