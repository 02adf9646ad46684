"""Speed and memory benchmarks. Each prints its figures as one line of JSON, last. See docs/benchmarks.md."""

import argparse
import json
import os
import signal
import tempfile
from pathlib import Path

import django

from benchmarks import flood
from benchmarks.scale.measuring import PARTS, measure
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
            figures = measure((arguments.keep or Path(scratch)).resolve(), arguments.only)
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
    environment = environment_for(folder)
    os.environ.clear()
    os.environ.update(environment)
    with running(folder) as shop:
        django.setup()
        from benchmarks.peer.comparing import compare

        return compare(shop, people)


if __name__ == "__main__":
    main()
