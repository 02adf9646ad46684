"""A data folder that release 0.1.0 itself made, opened by this one."""

import io
import subprocess
import tarfile
from pathlib import Path

import httpx2
import pytest

from shop_assistant.local.backups.archive import checked_manifest
from tests.processes import Shop

RELEASE = "864e602"
SNACKS = "sku,title,price,stock,category\nP1,Peanut Cookies,60,9,Snacks\nB1,Butter Cookies,60,9,Snacks\n"
FILL = "from tests.releases.records import fill; fill()"


@pytest.fixture
def old_source(tmp_path):
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=Path(__file__).parents[2], capture_output=True, check=False
    )
    if archive.returncode:
        pytest.skip("This checkout has no history.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path / "old", filter="data")
    return tmp_path / "old"


def test_it_is_backed_up_and_then_opens_whole(old_source, new_shop, tmp_path):
    old = Shop(new_shop.folder, PYTHONPATH=str(old_source))
    (tmp_path / "snacks.csv").write_text(SNACKS)
    old.run("shell", "--no-imports", "-c", FILL)
    old.run("import_products", tmp_path / "snacks.csv")
    headers = {"Authorization": f"Bearer {old.run('api_key', 'test').stdout.strip()}"}

    refused = Shop(new_shop.folder, SHOP_BACKUP_DIR=str(tmp_path / "no" / "disk")).run("api_key", "x", check=False)
    assert "was not upgraded" in refused.stderr
    new_shop.start()

    with httpx2.Client(base_url=f"{new_shop.url}/api/v1/", headers=headers, timeout=60) as api:

        def offered(shopper):
            answer = api.post(f"shoppers/{shopper}/messages", json={"text": "Do you have any cookies?"}).json()
            return {product["title"] for product in answer["products"]}

        assert (offered("malee"), offered("stranger")) == ({"Butter Cookies"}, {"Butter Cookies", "Peanut Cookies"})
        assert any("size L" in fact["quote"] for fact in api.get("shoppers/malee/facts").json()["results"])
        assert api.get("orders").json()["count"]
    new_shop.stop()

    # The way back: the old release restores the backup that the upgrade made.
    (backup,) = new_shop.folder.glob("backups/*before-upgrade*")
    then = checked_manifest(Path(__file__).with_name("0.1.0.backup"))
    assert {table.name for table in checked_manifest(backup).tables} == {table.name for table in then.tables}
    Shop(tmp_path / "again", PYTHONPATH=str(old_source)).run("restore", backup)
