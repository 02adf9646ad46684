import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.scale import exports
from benchmarks.shop import call, run
from benchmarks.timing import progress

SHOPPERS = PRODUCTS = 50_000
ORDERS = 20_000


def set_up(folder: Path) -> None:
    run(folder, "set_up", "--demo")
    call(folder, "benchmarks.scale.owning", "take_over()")


def build(folder: Path) -> dict[str, float]:
    """Make the large shop in this data folder. Returns the seconds that each step took."""
    set_up(folder)
    products, orders = folder / "products.csv", folder / "orders.csv"
    exports.write_products(products, PRODUCTS)
    exports.write_orders(orders, ORDERS, products=PRODUCTS)
    steps: dict[str, Callable[[], object]] = {
        "import_products": lambda: run(folder, "import_products", products),
        "import_products, unchanged": lambda: run(folder, "import_products", products),
        "import_orders": lambda: run(folder, "import_orders", orders),
        "shoppers and vectors": lambda: call(folder, "benchmarks.scale.crowd", f"fill({SHOPPERS})"),
    }
    seconds = {}
    for name, step in steps.items():
        progress(f"Building the large shop: {name}")
        started = time.perf_counter()
        step()
        seconds[name] = round(time.perf_counter() - started, 1)
    return seconds
