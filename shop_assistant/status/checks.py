"""Whether each part of the shop is working. The status page, the alerts and /metrics all read this."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.core.cache import cache
from django.db.migrations.recorder import MigrationRecorder
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.translation import gettext as _
from redis import RedisError

from infrastructure import valkey
from memory.models import Conversation, Retention
from providers import budget
from providers.calls import LASTING
from providers.models import Call, Failure, Provider, Purpose
from providers.routing import providers_in_use
from shop_assistant import backlog
from shop_assistant.channels.line.models import Account
from shop_assistant.channels.names import CHANNELS
from shop_assistant.channels.webhooks.alerts import PLATFORMS
from shop_assistant.channels.webhooks.models import Delivery
from shop_assistant.status.models import LastRun

BACKUP_OVERDUE_AFTER = timedelta(hours=30)
LOW_DISK_BYTES = 1024**3
SILENT_AFTER = timedelta(minutes=2)
STUCK_AFTER = timedelta(minutes=30)
FAILURES_IN_A_ROW = 3
ANSWERED = ("", Failure.DISCARDED)


@dataclass(frozen=True)
class Check:
    name: str
    title: str
    # What is wrong, in words for the owner. Empty when all is well.
    problem: str = ""
    last_success: datetime | None = None
    amount: int | None = None
    shown_amount: str = ""


def run_checks() -> list[Check]:
    runs = LastRun.objects.in_bulk()
    return [
        _backup(runs.get("backup") or LastRun()),
        _disk(),
        _broker(),
        *_processes(runs),
        _waiting_work(),
        _purge(),
        *_chat_channels(),
        *_storefronts(),
        *_models(),
    ]


def _backup(run: LastRun) -> Check:
    installed_at = MigrationRecorder.Migration.objects.latest("applied").applied
    problem = ""
    if run.error:
        problem = _("The last backup failed. %(cause)s") % {"cause": run.error}
    elif timezone.now() - (run.at or installed_at) > BACKUP_OVERDUE_AFTER:
        problem = _("Last night's backup has not been made.")
    return Check("backup", _("Nightly backup"), problem, run.at)


def _disk() -> Check:
    free = shutil.disk_usage(settings.DATA_DIR).free
    problem = _("The disk is nearly full. When it is, no message can be answered.") if free < LOW_DISK_BYTES else ""
    return Check("disk", _("Free disk space"), problem, amount=free, shown_amount=filesizeformat(free))


def _broker() -> Check:
    title = _("Valkey (queue and rate limits)")
    try:
        valkey.client().ping()
    except RedisError:
        return Check("broker", title, _("It is not running. Restart the shop."))
    return Check("broker", title, last_success=timezone.now())


def _processes(runs: dict[str, LastRun]) -> Iterator[Check]:
    titles = {"default": _("Worker for replies"), "bulk": _("Worker for imports"), "schedule": _("Scheduler")}
    for name, title in titles.items():
        at = runs[name].at if name in runs else None
        is_silent = at is None or timezone.now() - at > SILENT_AFTER
        yield Check(f"worker:{name}", title, _("It is not running. Restart the shop.") if is_silent else "", at)


def _waiting_work() -> Check:
    """A large import is no problem, so long as it keeps shrinking."""
    pending, now = backlog.pending(), timezone.now()
    shrank_at = now
    with suppress(RedisError):
        before, shrank_at = cache.get("backlog", (0, now))
        shrank_at = now if pending < before or not before else shrank_at
        cache.set("backlog", (pending, shrank_at), STUCK_AFTER.total_seconds())
    problem = _("It has not gone down for half an hour.") if now - shrank_at > STUCK_AFTER else ""
    return Check("pending", _("Work waiting"), problem, amount=pending, shown_amount=f"{pending:,}")


def _purge() -> Check:
    retention = Retention.current()
    problem = _("It has stopped for safety. Check the server's date, then open the retention settings.")
    return Check("purge", _("Deleting old data"), problem if retention.is_stopped else "", retention.purged_at)


def _chat_channels() -> Iterator[Check]:
    """Those that have been used. A quiet one is not broken, so only LINE, which reports errors, can be bad."""
    line = Account.objects.first() or Account()
    latest = Conversation.objects.filter(shopper__is_sample=False).order_by("-last_received_at")
    for channel, title in CHANNELS.items():
        at = latest.filter(channel=channel).values_list("last_received_at", flat=True).first()
        if channel == "line" and line.is_failing:
            # Messages still arrive, but that is no success.
            yield Check(f"channel:{channel}", str(title), line.get_problem_display())
        elif at:
            yield Check(f"channel:{channel}", str(title), last_success=at)


def _storefronts() -> Iterator[Check]:
    for platform, title in PLATFORMS.items():
        deliveries = Delivery.objects.filter(platform=platform).order_by("-received_at")
        if latest := deliveries.first():
            at = deliveries.filter(state=Delivery.State.DONE).values_list("received_at", flat=True).first()
            problem = _("Its latest update could not be applied.") if latest.state == Delivery.State.FAILED else ""
            yield Check(f"channel:{platform}", title, problem, at)


def _models() -> Iterator[Check]:
    for provider in providers_in_use():
        # A test is of the values typed, not of those in use.
        calls = Call.objects.filter(provider=provider).exclude(purpose=Purpose.TEST).order_by("-at")
        problem = _model_problem(provider, list(calls.values_list("failure", flat=True)[:FAILURES_IN_A_ROW]))
        at = calls.filter(failure__in=ANSWERED).values_list("at", flat=True).first()
        yield Check(f"model:{provider.pk}", f"{_('AI model')}: {provider.name}", problem, at)


def _model_problem(provider: Provider, latest: list[str]) -> str:
    """Any answer clears `last_failure`, and so does a new key."""
    if not budget.can_pay_for(provider):
        return _("This month's budget is spent, so it is not being used.")
    keeps_failing = sum(failure not in ANSWERED for failure in latest) == FAILURES_IN_A_ROW
    return provider.get_last_failure_display() if keeps_failing or provider.last_failure in LASTING else ""
