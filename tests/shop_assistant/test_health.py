import httpx2
from django.db import OperationalError, connection


def test_a_load_balancer_may_ask_by_any_host_name(asgi_server):
    response = httpx2.get(f"{asgi_server}/healthz", headers={"Host": "10.1.2.3"})
    assert (response.status_code, response.json()) == (200, {"status": "ok"})


def test_a_failing_database_is_unhealthy(client, db):
    def fail(*arguments):
        raise OperationalError

    with connection.execute_wrapper(fail):
        assert client.get("/healthz").status_code == 503


def test_a_full_disk_is_unhealthy(client, db, monkeypatch):
    monkeypatch.setattr("shop_assistant.health.LEAST_FREE_BYTES", 2**60)
    response = client.get("/healthz")
    assert (response.status_code, response.json()) == (503, {"status": "disk full"})
