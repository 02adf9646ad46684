import pytest

from tests.faults.traffic import PRIVATE, BusyShop
from tests.fixtures.model_server import ModelServer


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """Whatever a module does to it, its logs must hold nothing private."""
    shop = BusyShop(tmp_path_factory.mktemp("faults") / "shop", SHOP_LOG_LEVEL="INFO")
    try:
        shop.open()
        yield shop
    finally:
        shop.stop()
    assert [line for line in shop.logs().splitlines() if PRIVATE in line.lower() or shop.key in line] == []


@pytest.fixture(scope="module")
def model(shop):
    server = ModelServer()
    shop.use_model(server)
    yield server
    server.stop()
