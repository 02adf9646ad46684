import subprocess
import sys
from pathlib import Path

from django.core.management import call_command
from playwright.sync_api import expect


def test_the_schema_is_valid(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", file=tmp_path / "schema.yaml")
    assert "/api/v1/shoppers/{shopper_id}/messages" in (tmp_path / "schema.yaml").read_text()


def test_schemathesis_finds_no_server_error_and_no_answer_off_the_schema(asgi_server, api_key, make_product, tmp_path):
    make_product()
    result = subprocess.run(
        [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{asgi_server}/api/schema",
            f"--header=Authorization: Bearer {api_key}",
            "--checks=not_a_server_error,status_code_conformance,response_schema_conformance",
            "--phases=coverage,fuzzing",
            "--max-examples=15",
            "--generation-deterministic",
            "--suppress-health-check=all",
            "--request-timeout=120",
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout


def test_the_docs_page_loads_from_this_server_alone(asgi_server, page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(f"{asgi_server}/api/docs")
    expect(page.get_by_text("Send a message and get its answer")).to_be_visible()
    assert all(url.startswith((asgi_server, "data:")) for url in requested)
