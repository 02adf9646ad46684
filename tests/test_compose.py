"""docker-compose.yml, as far as it can be tried without a Docker engine."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx2
import psycopg
import pytest
import yaml
from django.conf import settings

from shop_assistant.local import listening
from tests.processes import Shop, wait_for

COMPOSE_FILE = Path(__file__).parent.parent / "docker-compose.yml"
SERVICES = yaml.safe_load(COMPOSE_FILE.read_text())["services"]


@pytest.fixture
def shop(tmp_path):
    """To this shop, the test run's own Postgres and Valkey are external servers."""
    with psycopg.connect(host=str(settings.SOCKET_DIR), port=5432, user="shop", autocommit=True) as server:
        server.execute("CREATE DATABASE compose")
        yield Shop(
            tmp_path / "shop",
            DATABASE_URL=f"postgres://shop@/compose?host={settings.SOCKET_DIR}",
            REDIS_URL=settings.REDIS_URL,
            SHOP_PUBLIC_URL="https://chat.example.com",
        )
        server.execute("DROP DATABASE compose WITH (FORCE)")


def succeeds(command, shop):
    environment = {**shop.environment, "PATH": f"{Path(shop.command[0]).parent}:{os.environ['PATH']}"}
    return subprocess.run(command, env=environment, capture_output=True, check=False).returncode == 0


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="docker-compose is not installed.")
def test_the_file_is_valid():
    command = ["docker-compose", "--file", COMPOSE_FILE, "--profile", "https", "config", "--services"]
    printed = subprocess.check_output(command, env={**os.environ, "POSTGRES_PASSWORD": "secret"}, text=True)
    assert set(printed.split()) == SERVICES.keys()


def test_every_setting_reaches_the_containers():
    source = "".join(file.read_text() for file in (COMPOSE_FILE.parent / "shop_assistant").rglob("*.py"))
    read = set(re.findall(r'env\.\w+\("(\w+)"', source))
    assert read - SERVICES["web"]["environment"].keys() == {"SHOP_DEBUG"}


def test_its_settings_pass_the_deployment_checks(shop):
    assert "no issues" in shop.run("check", "--deploy", "--fail-level=WARNING").stdout


def test_its_commands_run_a_shop_on_external_servers(shop, tmp_path):
    with listening.bind("127.0.0.1", 0) as probe:
        port = str(probe.getsockname()[1])

    def here(command):
        return [part.replace("0.0.0.0", "127.0.0.1").replace("8000", port).replace("$$", "$") for part in command]

    assert "Password:" in shop.run(*SERVICES["migrate"]["command"]).stdout
    with ExitStack() as stack:
        for name in ("web", "worker", "bulk", "beat"):
            process = stack.enter_context(
                subprocess.Popen([*shop.command, *here(SERVICES[name]["command"])], env=shop.environment)
            )
            stack.callback(process.terminate)
        wait_for(lambda: succeeds(here(SERVICES["web"]["healthcheck"]["test"][1:]), shop))
        wait_for(lambda: succeeds(["sh", "-c", *here(SERVICES["worker"]["healthcheck"]["test"][1:])], shop))

        headers = {"Authorization": f"Bearer {shop.run('api_key', 'test').stdout.strip()}"}
        with httpx2.Client(base_url=f"http://127.0.0.1:{port}/api/v1/", headers=headers, timeout=60) as api:
            api.put("products/tea", json={"title": "Jasmine tea", "variants": [{"price": "90"}]}).raise_for_status()
            wait_for(lambda: api.get("status").json()["pending"] == 0)
            assert api.post("shoppers/ann/messages", json={"text": "Do you have jasmine tea?"}).json()["products"]
    assert not (shop.folder / "postgres").exists()
