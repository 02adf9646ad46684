from types import SimpleNamespace

import httpx2
import psutil
import pytest

from infrastructure import rates
from shop_assistant.chat import limits

pytestmark = pytest.mark.skipif(not psutil.LINUX, reason="Only Linux has many loopback addresses.")


def test_each_address_has_its_own_limit_whatever_it_claims_to_be(behind_nginx, monkeypatch):
    def status_of_a_new_visitors_message(address, claim):
        transport = httpx2.HTTPTransport(local_address=address)
        with httpx2.Client(base_url=behind_nginx, transport=transport, timeout=120) as browser:
            browser.get("/")
            headers = {"X-CSRFToken": browser.cookies["csrftoken"], "X-Forwarded-For": claim}
            message = {"text": "Hello", "ref": "1"}
            return browser.post("/chat/messages/?conversation=a", data=message, headers=headers).status_code

    monkeypatch.setattr(limits, "MESSAGES", limits.MESSAGES._replace(address=2))
    monkeypatch.setattr(rates, "time", SimpleNamespace(time=lambda: 0))
    claims = ["127.0.0.3", "127.0.0.4", "127.0.0.5, 127.0.0.1"]
    assert [status_of_a_new_visitors_message("127.0.0.2", claim) for claim in claims] == [200, 200, 429]
    assert [status_of_a_new_visitors_message("127.0.0.3", "127.0.0.2") for _ in range(2)] == [200, 200]
