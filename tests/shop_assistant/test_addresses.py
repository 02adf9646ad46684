from ipaddress import ip_network

import pytest

from shop_assistant.addresses import client_address


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("203.0.113.9", "", "203.0.113.9"),
        ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
        ("10.0.0.2", "", "10.0.0.2"),
        ("10.0.0.2", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.2", "192.0.2.7, 198.51.100.1, 10.0.0.3", "198.51.100.1"),
        ("10.0.0.2", "192.0.2.7, rubbish", "10.0.0.2"),
        ("::ffff:10.0.0.2", "2001:DB8::1", "2001:db8::1"),
    ],
)
def test_only_trusted_proxies_are_believed(rf, settings, peer, forwarded, expected):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    assert client_address(rf.get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})) == expected


@pytest.mark.parametrize(("peer", "secure"), [("127.0.0.1", True), ("203.0.113.9", False)])
def test_only_a_trusted_proxy_can_vouch_for_https(client, db, peer, secure):
    response = client.get("/admin/login/", REMOTE_ADDR=peer, headers={"X-Forwarded-Proto": "https"})
    assert response.wsgi_request.is_secure() is secure
