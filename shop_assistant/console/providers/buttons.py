"""What each button on a model's page does. Each tells the admin how it went."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext as _

from providers import roles
from providers.budget import BudgetSpent
from providers.exchange import ProviderFailed
from providers.models import Provider
from providers.probe import probe


def test(request: HttpRequest, provider: Provider) -> bool:
    try:
        findings = probe(provider)
    except ProviderFailed as error:
        messages.error(request, _("%(name)s did not answer. %(why)s") % {"name": provider, "why": error.failure.label})
        return False
    except BudgetSpent:
        messages.error(request, _("This month's budget is spent. Raise it to test this model."))
        return False
    answered = _("%(name)s answered in %(seconds).1f seconds.") % {"name": provider, "seconds": findings.seconds}
    abilities = [f"{'✓' if works else '✗'} {feature.label}" for feature, works in findings.works.items()]
    messages.success(request, format_html_join("", "<p>{}</p>", ([line] for line in (answered, *abilities))))
    if not all(findings.works.values()):
        messages.info(request, _("The assistant works without the parts marked ✗."))
    return True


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
    if not test(request, provider):
        messages.warning(request, _("The old key was kept, because the new one did not pass the test."))
        return False
    Provider.objects.filter(pk=provider.pk).update(old_api_keys="")
    messages.success(request, _("The old key is gone from here. You can now revoke it at your provider."))
    return True


BUTTONS = {"test": test, "promote": promote, "roll-back": roll_back, "forget-old-keys": forget_old_keys}
