"""Speed and memory benchmarks. Each prints its figures as one line of JSON, last. See docs/benchmarks.md."""

import argparse
import json
import os
import signal
import tempfile
from pathlib import Path

import django

from benchmarks.shop import environment_for, running


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    arguments = _parser().parse_args()
    with tempfile.TemporaryDirectory(prefix="shop-bench-") as scratch:
        figures = _peer(Path(scratch), arguments.locomo)
    print(json.dumps(figures))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    benchmarks = parser.add_subparsers(dest="benchmark", required=True)
    peer = benchmarks.add_parser("peer", help="recall and whole turns, beside Mem0")
    peer.add_argument("locomo", type=Path, metavar="LOCOMO_JSON")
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
