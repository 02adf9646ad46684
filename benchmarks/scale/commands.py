"""The seconds that commands take, from the start of their process."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, time_ns

from benchmarks.scale import exports, turns
from benchmarks.scale.building import PRODUCTS, set_up
from benchmarks.shop import run, running
from benchmarks.timing import ratio

PREVIEWED = 100


def each_once(folder: Path) -> dict[str, float]:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        exports.write_products(scratch / "products.csv", PREVIEWED)
        exports.write_orders(scratch / "orders.csv", PREVIEWED, products=PREVIEWED)
        commands: list[list[str | Path]] = [
            ["api_key", f"surveyed {time_ns()}"],
            ["set_up"],
            ["knowledge", "search", "returns"],
            ["export_knowledge", scratch / "bundle"],
            ["import_knowledge", scratch / "bundle"],
            ["import_products", scratch / "products.csv", "--preview"],
            ["import_orders", scratch / "orders.csv", "--preview"],
            ["backup", scratch / "backup"],
        ]
        seconds = {str(command[0]): _seconds(folder, *command) for command in commands}
        return {**seconds, "restore": _seconds(scratch / "restored", "restore", scratch / "backup")}


def import_twice() -> dict[str, object]:
    """A large catalogue, into a shop that has only the demo's. Shoppers then chat while it is being embedded."""
    with TemporaryDirectory() as name:
        folder, products = Path(name, "shop"), Path(name, "products.csv")
        set_up(folder)
        exports.write_products(products, PRODUCTS)
        new, again = (_seconds(folder, "import_products", products) for _ in range(2))
        with running(folder) as shop:
            meanwhile = turns.while_catching_up(shop)
    return {"ratio": ratio(new, again), "new_s": new, "again_s": again, "while_embedding": meanwhile}


def _seconds(folder: Path, *command: str | Path) -> float:
    started = perf_counter()
    run(folder, *command)
    return round(perf_counter() - started, 1)
