"""The product as people install it: outside the checkout, with none of the development tools."""

import re
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest
from uv import find_uv_bin

from tests.processes import Shop

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parent.parent


def uv(*arguments):
    subprocess.run([find_uv_bin(), "--quiet", *arguments], check=True)


def wheel(folder):
    uv("build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("This copy is not a git checkout.")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_runs_the_demo(source, tmp_path):
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    uv("pip", "install", "--python", tmp_path / "venv", "--constraints", ROOT / "constraints.txt", source(tmp_path))
    shop = Shop(tmp_path / "shop", command=[tmp_path / "venv/bin/shop-assistant"])
    try:
        shop.start("--demo")
        headers = {"Authorization": f"Bearer {shop.run('api_key', 'test').stdout.strip()}", "Accept-Language": "th"}
        with httpx2.Client(base_url=shop.url, headers=headers, timeout=60) as client:
            page = client.get("/").text
            assert re.search("[ก-ฮ]{3}", page)
            assert {client.get(path).status_code for path in re.findall(r'"(/static/[^"]+)"', page)} == {200}
            assert client.post("/api/v1/shoppers/ann/messages", json={"text": "มีกาแฟไหม"}).json()["products"]
    finally:
        shop.stop()
