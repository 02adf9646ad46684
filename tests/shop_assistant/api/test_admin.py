import re

from shop_assistant.api.keys import key_for
from shop_assistant.api.models import ApiKey

KEYS = "/admin/api/apikey/"


def test_a_key_is_shown_once_and_can_be_revoked(as_admin):
    shown = as_admin.post(f"{KEYS}add/", {"name": "till", "scopes": ["chat"]})
    secret = re.search(r">(shop_[\w-]+)<", shown.text)[1]
    key = key_for(f"Bearer {secret}")
    assert key.scopes == ["chat"]
    assert "no-store" in shown["Cache-Control"]
    assert secret not in as_admin.get(KEYS).text + as_admin.get(f"{KEYS}{key.pk}/change/").text

    as_admin.post(f"{KEYS}{key.pk}/change/", {"name": "till", "scopes": ["orders:read"]})
    assert key_for(f"Bearer {secret}").scopes == ["orders:read"]

    as_admin.post(KEYS, {"action": "revoke", "_selected_action": [key.pk]})
    assert key_for(f"Bearer {secret}") is None


def test_staff_cannot_make_keys(as_staff):
    assert as_staff.post(f"{KEYS}add/", {"name": "till", "scopes": ["chat"]}).status_code == 403
    assert not ApiKey.objects.exists()
