"""What the console says of a model's state."""

from django.conf import settings
from django.utils.translation import gettext as _

from providers import budget
from providers.models import Call, Failure, Provider, Purpose
from providers.reading import exam

LATEST_CALLS = 20
# One failure in this many is worth a warning.
TOO_OFTEN = 4


def state_of(provider: Provider) -> str:
    if provider.from_environment and not settings.CHAT_MODEL:
        return _("No longer in the server's settings.")
    if not budget.can_pay_for(provider):
        return "⚠ " + _("This month's budget is spent, so it is not being used.")
    if provider.last_failure:
        return f"⚠ {provider.get_last_failure_display()}"
    calls = Call.objects.filter(provider=provider, purpose__in=[Purpose.READ, Purpose.REPLY])
    latest = list(calls.order_by("-at").values_list("failure", flat=True)[:LATEST_CALLS])
    if not latest:
        return _("No customer has used it yet.")
    failures = list(filter(None, latest))
    if TOO_OFTEN * len(failures) < len(latest):
        return _("Working")
    counts = {"failed": len(failures), "total": len(latest), "why": Failure(max(failures, key=failures.count)).label}
    return "⚠ " + _("%(failed)d of its last %(total)d requests failed. %(why)s") % counts


def work_of(provider: Provider) -> str:
    if provider.exam == Provider.Exam.WAITING:
        return _("It only words replies until it has taken a short reading exam, which starts by itself.")
    marks = {"score": provider.exam_score, "total": len(exam.questions()), "mark": provider.exam_pass_mark}
    result = _("In the exam it read %(score)d of %(total)d messages right, and the built-in reader %(mark)d.") % marks
    if provider.has_passed:
        return _("It reads messages, chooses products and writes replies.") + f" {result}"
    return _("It only words replies.") + f" {result}"
