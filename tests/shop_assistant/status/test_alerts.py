from datetime import timedelta

import pytest
from django.core.cache import cache
from django.urls import reverse
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from memory.models import Retention
from providers.models import Call, Limits, Provider
from shop_assistant.channels.line.models import Account
from shop_assistant.channels.webhooks.models import Delivery
from shop_assistant.chat.handoff.alerts import send_due_alerts
from shop_assistant.chat.handoff.models import Alert
from shop_assistant.chat.handoff.staff import staff_reply
from shop_assistant.status import checks
from shop_assistant.status.alerts import alert_on_problems
from shop_assistant.status.models import LastRun, Problem


def ago(**time):
    return timezone.now() - timedelta(**time)


def failing():
    return [check.name for check in checks.run_checks() if check.problem]


@pytest.fixture(autouse=True)
def running(db, monkeypatch):
    monkeypatch.setattr(checks, "LOW_DISK_BYTES", 0)
    for name in ("backup", "default", "bulk", "schedule"):
        LastRun.note(name)


def test_each_kind_of_trouble_is_seen(monkeypatch):
    assert failing() == []

    monkeypatch.setattr(checks, "LOW_DISK_BYTES", 2**60)
    monkeypatch.setattr(checks.backlog, "pending", lambda: 5)
    cache.set("backlog", (5, ago(hours=1)))
    LastRun.objects.filter(name__in=["backup", "bulk"]).update(at=ago(days=2))
    Retention.objects.update(is_stopped=True)
    Account.objects.create(id=1, secret="s", access_token="t").note(Account.Problem.TOKEN)
    Delivery.objects.create(platform="shopify", state="failed")
    provider = Provider.objects.create(name="Mine", base_url="http://127.0.0.1:1/v1", model="m", role="main")
    Call.objects.bulk_create(Call(provider=provider, latency=1, failure="rejected") for _ in range(3))
    Provider.objects.update(last_failure="rejected")

    expected = [
        "backup",
        "disk",
        "worker:bulk",
        "pending",
        "purge",
        "channel:line",
        "channel:shopify",
        f"model:{provider.pk}",
    ]
    assert failing() == expected


def test_admins_hear_once_of_a_dead_worker_with_no_worker_to_tell_them(as_admin, as_staff, mailoutbox):
    LastRun.objects.filter(name="default").update(at=ago(minutes=5))
    alert_on_problems()
    assert not mailoutbox

    Problem.objects.update(since=ago(minutes=3))
    alert_on_problems()
    alert_on_problems()

    assert [(mail.to, mail.subject) for mail in mailoutbox] == [
        (["owner@example.com"], "Worker for replies: It is not running. Restart the shop.")
    ]
    assert "Needs attention" in as_admin.get(reverse("console:status")).text
    assert ["not working" in who.get(reverse("console:waiting")).text for who in (as_admin, as_staff)] == [True, False]
    LastRun.note("default")
    alert_on_problems()
    alert_on_problems()
    send_due_alerts()
    assert not Problem.objects.exists()
    assert [mail.subject for mail in mailoutbox[1:]] == ["Worker for replies: The problem is over."]


def test_nobody_hears_of_a_problem_that_was_soon_over():
    LastRun.objects.filter(name="default").update(at=ago(minutes=5))
    alert_on_problems()
    LastRun.note("default")
    alert_on_problems()
    assert not Problem.objects.exists()
    assert not Alert.objects.exists()


@pytest.mark.parametrize(
    ("last_failure", "calls", "is_bad"),
    [
        ("server", [("reply", "server")] * 3 + [("test", "")], True),
        ("server", [("reply", "server")] + [("test", "rejected")] * 3, False),
        ("server", [("reply", "server")] * 2 + [("reply", "discarded"), ("reply", "server")], False),
        ("", [("reply", "key")] * 3, False),
    ],
)
def test_a_model_is_judged_by_its_real_use_since_it_was_mended(last_failure, calls, is_bad):
    provider = Provider.objects.create(base_url="http://127.0.0.1:1/v1", role="main", last_failure=last_failure)
    for purpose, failure in calls:
        Call.objects.create(provider=provider, latency=1, purpose=purpose, failure=failure)
    assert bool(failing()) is is_bad


def test_a_model_that_is_no_longer_asked_is_bad_at_once():
    provider = Provider.objects.create(name="Mine", base_url="http://127.0.0.1:1/v1", model="m", role="main")
    for last_failure, is_bad in (("key", True), ("server", False)):
        Provider.objects.update(last_failure=last_failure)
        assert (failing() == [f"model:{provider.pk}"]) is is_bad

    Limits.objects.update(monthly_budget=0)
    assert failing() == [f"model:{provider.pk}"]


@pytest.mark.parametrize(
    ("problem", "days", "is_bad"),
    [("token", 40, True), ("quota", 0, True), ("quota", 40, False), ("refused", 1, False)],
)
def test_time_alone_does_not_mend_every_problem_with_line(problem, days, is_bad):
    Account.objects.create(id=1, secret="s", access_token="t", problem=problem, problem_at=ago(days=days))
    assert (failing() == ["channel:line"]) is is_bad


@pytest.mark.parametrize(("problem", "left"), [("token", []), ("unreachable", []), ("quota", ["channel:line"])])
def test_line_recovers_with_the_first_message_that_shows_it(phone, staff_member, problem, left):
    Account.note(problem)
    phone.say("hello")
    assert failing() == left

    staff_reply(phone.conversation, "Here I am", staff=staff_member)
    phone.wait()
    assert failing() == []


def test_metrics_need_a_key(client, api_key):
    assert client.get("/metrics").status_code == 401
    LastRun.objects.filter(name="bulk").delete()

    text = client.get("/metrics", headers={"Authorization": f"Bearer {api_key}"}).text

    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    values = {(sample.name, sample.labels.get("check")): sample.value for sample in samples}
    assert (values["shop_check_ok", "worker:bulk"], values["shop_check_ok", "backup"]) == (0, 1)
    assert values["shop_last_success_timestamp_seconds", "backup"] > ago(minutes=1).timestamp()
    assert values["shop_disk_free_bytes", None] > 0
