from ipaddress import ip_network

import httpx2
import pytest
from axes.models import AccessAttempt


@pytest.fixture
def proxies(settings, trusted):
    settings.TRUSTED_PROXIES = [ip_network(network) for network in trusted]


@pytest.mark.parametrize(
    ("trusted", "address", "is_secure"),
    [(["10.0.0.0/8"], "127.0.0.1", False), (["127.0.0.1", "10.0.0.0/8"], "198.51.100.1", True)],
)
def test_only_trusted_proxies_are_believed(proxies, asgi_server, address, is_secure):
    headers = {"X-Forwarded-For": "192.0.2.7, 198.51.100.1, 10.0.0.3", "X-Forwarded-Proto": "https"}
    with httpx2.Client(base_url=asgi_server) as client:
        client.get("/admin/login/")
        form = {"username": "nobody", "password": "wrong", "csrfmiddlewaretoken": client.cookies["csrftoken"]}
        origin = asgi_server.replace("http:", "https:") if is_secure else asgi_server
        # The CSRF check passes only if the shop sees the scheme that the origin names.
        assert client.post("/admin/login/", data=form, headers={**headers, "Origin": origin}).status_code == 200

    assert AccessAttempt.objects.get().ip_address == address
