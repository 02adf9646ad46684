"""Run by scripts/keep-release-data: fills a throwaway shop and keeps its backup in this folder."""

import os
import tempfile
from importlib.metadata import version
from pathlib import Path

import django

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        # The backup is published, so nothing of a real shop may get into it.
        kept = {name: value for name, value in os.environ.items() if name in {"PATH", "HOME", "SHOP_CACHE_DIR"}}
        os.environ.clear()
        os.environ.update(
            kept, PYTHONPATH=str(Path.cwd()), SHOP_DATA_DIR=scratch, DJANGO_SETTINGS_MODULE="shop_assistant.settings"
        )
        os.environ["SHOP_SECRET_KEY"] = "the-published-key-of-a-made-up-shop"
        django.setup()
        from tests.processes import Shop

        shop, file = Shop(Path(scratch)), Path(__file__).parent / f"{version('shop-assistant')}.backup"
        if file.exists():
            raise SystemExit(f"{file.name} is a release's own data, and is never written again.")
        shop.run("set_up")
        shop.run("shell", "--no-imports", "-c", "from tests.releases.records import fill; fill()")
        print(shop.run("backup", file).stdout, end="")  # noqa: T201
