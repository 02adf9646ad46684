import shutil
from pathlib import Path

from benchmarks.scale import exports
from benchmarks.shop import call, run
from benchmarks.timing import progress

SHOPPERS = PRODUCTS = 50_000
ORDERS = 20_000


def set_up(folder: Path) -> None:
    run(folder, "set_up", "--demo")
    call(folder, "benchmarks.scale.owning", "take_over()")


def build(folder: Path) -> None:
    """Makes the large shop under another name, so that one that was interrupted is never used."""
    draft = folder.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    progress("Building the large shop")
    set_up(draft)
    products, orders = draft / "products.csv", draft / "orders.csv"
    exports.write_products(products, PRODUCTS)
    exports.write_orders(orders, ORDERS, products=PRODUCTS)
    run(draft, "import_products", products)
    run(draft, "import_orders", orders)
    call(draft, "benchmarks.scale.crowd", f"fill({SHOPPERS})")
    draft.rename(folder)
