from datetime import timedelta

import pytest
from django.core.cache import cache
from django.urls import reverse
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from memory.models import Retention
from providers.models import Call, Provider
from shop_assistant.channels.line.models import Account
from shop_assistant.channels.webhooks.models import Delivery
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
    Account.current().note(Account.Problem.TOKEN)
    Delivery.objects.create(platform="shopify", state="failed")
    provider = Provider.objects.create(name="Mine", base_url="http://127.0.0.1:1/v1", model="m", role="main")
    Call.objects.bulk_create(Call(provider=provider, latency=1, failure="rejected") for _ in range(3))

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
    assert not Problem.objects.exists()


def test_metrics_need_a_key(client, api_key):
    assert client.get("/metrics").status_code == 401
    LastRun.objects.filter(name="bulk").delete()

    text = client.get("/metrics", headers={"Authorization": f"Bearer {api_key}"}).text

    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    values = {(sample.name, sample.labels.get("check")): sample.value for sample in samples}
    assert (values["shop_check_ok", "worker:bulk"], values["shop_check_ok", "backup"]) == (0, 1)
    assert values["shop_last_success_timestamp_seconds", "backup"] > ago(minutes=1).timestamp()
    assert values["shop_disk_free_bytes", None] > 0
