"""What each button on a model's page does. Each tells the admin how it went."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from providers import roles
from providers.models import Provider
from providers.reading import exam
from shop_assistant.console.providers.setup import try_out


def promote(request: HttpRequest, provider: Provider) -> bool:
    roles.assign(provider, Provider.Role.MAIN)
    messages.success(request, _("%s is now the main model.") % provider)
    return True


def roll_back(request: HttpRequest, provider: Provider) -> bool:
    if not roles.can_roll_back(provider):
        messages.info(request, _("There is nothing to roll back."))
        return False
    roles.roll_back(provider)
    messages.success(request, _("%s is off, and its customers are back with the model they had.") % provider)
    return True


def forget_old_keys(request: HttpRequest, provider: Provider) -> bool:
    if error := try_out(provider).get("error"):
        messages.error(request, error)
        messages.warning(request, _("The old key was kept, because the new one did not pass the test."))
        return False
    Provider.objects.filter(pk=provider.pk).update(old_api_keys="")
    messages.success(request, _("The old key is gone from here. You can now revoke it at your provider."))
    return True


def retake_exam(request: HttpRequest, provider: Provider) -> bool:
    exam.schedule(provider)
    messages.success(request, _("The exam takes about a minute. Reload this page to see the result."))
    return True


BUTTONS = {"promote": promote, "roll-back": roll_back, "forget-old-keys": forget_old_keys, "exam": retake_exam}
