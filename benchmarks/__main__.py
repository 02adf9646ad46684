"""Speed and memory benchmarks. Each prints its figures as one line of JSON, last. See docs/benchmarks.md."""

import argparse
import json
import os
import signal
import tempfile
from collections.abc import Collection
from pathlib import Path

import django

from benchmarks import flood
from benchmarks.scale import PARTS
from benchmarks.shop import environment_for, running


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    arguments = _parser().parse_args()
    with tempfile.TemporaryDirectory(prefix="shop-bench-") as scratch:
        if arguments.benchmark == "peer":
            figures = _peer(Path(scratch), arguments.locomo)
        elif arguments.benchmark == "flood":
            with running(Path(scratch)) as shop:
                figures = flood.measure(shop)
        else:
            figures = _scale((arguments.keep or Path(scratch)).resolve(), arguments.only)
    print(json.dumps(figures))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    benchmarks = parser.add_subparsers(dest="benchmark", required=True)
    peer = benchmarks.add_parser("peer", help="recall and whole turns, beside Mem0")
    peer.add_argument("locomo", type=Path, metavar="LOCOMO_JSON")
    benchmarks.add_parser("flood", help="a shopper's replies while another visitor floods the chat")
    scale = benchmarks.add_parser("scale", help="50,000 shoppers and products, beside the demo shop")
    scale.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="measure only these")
    scale.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the shops here, to use them again")
    return parser


def _peer(folder: Path, locomo: Path) -> dict[str, object]:
    people = json.loads(locomo.read_bytes())
    _join(folder)
    with running(folder) as shop:
        from benchmarks.peer.comparing import compare

        return compare(shop, people)


def _scale(folder: Path, parts: Collection[str]) -> dict[str, object]:
    _join(folder / "demo")
    from benchmarks.scale.measuring import measure

    return measure(folder, parts)


def _join(folder: Path) -> None:
    """Sets Django up for the shop in this folder. Only then can the product's modules be imported."""
    environment = environment_for(folder)
    os.environ.clear()
    os.environ.update(environment)
    django.setup()


if __name__ == "__main__":
    main()
