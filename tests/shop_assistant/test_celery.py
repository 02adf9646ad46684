import pytest
from celery import Celery
from django.conf import settings
from kombu.exceptions import OperationalError

from shop_assistant.celery import app
from shop_assistant.local.services import WORKER_THREADS


@pytest.fixture(autouse=True)
def every_task():
    app.loader.import_default_modules()


def test_every_scheduled_task_exists():
    assert {entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()} <= app.tasks.keys()


def test_every_route_leads_from_a_task_to_a_worker():
    assert settings.CELERY_TASK_ROUTES.keys() <= app.tasks.keys()
    assert {route["queue"] for route in settings.CELERY_TASK_ROUTES.values()} <= WORKER_THREADS.keys()


def test_publishing_to_a_dead_broker_fails_without_waiting(tmp_path, monkeypatch):
    monkeypatch.setattr("kombu.utils.functional.sleep", lambda seconds: pytest.fail("It waited to try again."))
    with Celery(set_as_current=False) as orphan:
        orphan.config_from_object("django.conf:settings", namespace="CELERY")
        with (
            orphan.connection_for_write(f"redis+socket://{tmp_path}/none.sock") as connection,
            pytest.raises(OperationalError),
        ):
            orphan.send_task("memory.tasks.sweep", connection=connection)
