"""Every run gets a throwaway shop, with its own Postgres and Valkey. Each module in fixtures/ is loaded as a plugin."""

import atexit
import gc
import os
import shutil
import signal
import tempfile
from pathlib import Path

import django
import pytest
from hypothesis import settings as hypothesis_settings

# Before the settings load, so that no test can reach a real shop or a real model.
for variable in list(os.environ):
    if variable.startswith(("SHOP_", "OPENAI_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")) and "CACHE" not in variable:
        del os.environ[variable]
os.environ["SHOP_DATA_DIR"] = tempfile.mkdtemp(prefix="shop-tests-")
os.environ["DJANGO_SETTINGS_MODULE"] = "shop_assistant.settings"
# The networks' int8 sums round differently with MKL and with VNNI, which flips the readings that lie near a threshold.
os.environ.update(CT2_USE_MKL="0", ONEDNN_MAX_CPU_ISA="AVX2")
atexit.register(shutil.rmtree, os.environ["SHOP_DATA_DIR"], ignore_errors=True)
signal.signal(signal.SIGTERM, signal.default_int_handler)
django.setup()

hypothesis_settings.register_profile("repeatable", derandomize=True, deadline=None, database=None, max_examples=50)
hypothesis_settings.load_profile("repeatable")

pytest_plugins = [f"tests.fixtures.{path.stem}" for path in sorted(Path(__file__).parent.glob("fixtures/[!_]*.py"))]

SLOW_FIXTURES = {"browser", "new_shop", "worker", "asgi_server", "transactional_db"}
SLOW_PATHS = (
    "tests/faults/",
    "tests/releases/",
    "tests/test_compose.py",
    "tests/shop_assistant/test_cli.py",
    "tests/shop_assistant/local/test_up.py",
    "tests/language/embeddings/test_conversion.py",
    "tests/language/embeddings/test_tokenizing.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        database = item.get_closest_marker("django_db")
        commits = database and database.kwargs.get("transaction")
        if commits or SLOW_FIXTURES.intersection(item.fixturenames) or item.nodeid.startswith(SLOW_PATHS):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Or the collector would walk every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_xdist_setupnodes():
    """Or pytest-django would load the settings in each test process before this file gives it a shop of its own."""
    del os.environ["DJANGO_SETTINGS_MODULE"]
