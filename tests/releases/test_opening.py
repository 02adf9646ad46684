"""Each release's data, as scripts/keep-release-data kept it, opened by this one. A published file is never remade."""

from importlib.metadata import version
from pathlib import Path

import httpx2
import pytest

from shop_assistant.local.backups.archive import checked_manifest

KEPT = sorted(Path(__file__).parent.glob("*.backup"))
SECRETS = """
from django.contrib.auth.models import User
from providers.models import Provider
print(Provider.objects.get().api_key, User.objects.get(username="clerk").check_password("mango sticky rice"))
"""


def test_this_release_has_kept_its_data():
    assert version("shop-assistant") in [checked_manifest(file).release for file in KEPT]


@pytest.mark.parametrize("file", KEPT, ids=lambda file: file.stem)
def test_a_releases_shop_keeps_working(file, new_shop):
    new_shop.run("restore", file)
    new_shop.start()
    assert new_shop.run("shell", "--no-imports", "-c", SECRETS).stdout == "sk-kept True\n"
    headers = {"Authorization": f"Bearer {new_shop.run('api_key', 'test').stdout.strip()}"}
    with httpx2.Client(base_url=f"{new_shop.url}/api/v1/", headers=headers, timeout=60) as api:
        quotes = " ".join(fact["quote"] for fact in api.get("shoppers/malee/facts").json()["results"])
        assert ("size L" in quotes, "size M" in quotes, "ถั่วลิสง" in quotes) == (True, False, True)
        assert api.get("shoppers/malee/profile").json()["turns_covered"] == 5
        recalled = api.post("shoppers/malee/recall", json={"query": "brother", "limit": 3}).json()["turns"]
        assert "My brother wears XL" in [turn["text"] for turn in recalled]
        assert api.get("orders").json()["count"]
        product = api.get("products").json()["results"][0]
        assert api.get("products", params={"q": product["title"]}).json()["results"][0] == product
        answer = api.post("shoppers/malee/messages", json={"text": "Can I return an item?"}).json()
        assert [source["slug"] for source in answer["sources"]] == ["returns"]
