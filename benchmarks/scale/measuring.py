import json
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from http.server import HTTPServer
from pathlib import Path
from typing import TypeVar

from benchmarks.scale import channels, footprint, model_server, streams, tokens, turns
from benchmarks.scale.building import build, set_up
from benchmarks.scale.surfaces import Survey
from benchmarks.shop import Shop, running
from benchmarks.timing import progress

Server = TypeVar("Server", bound=HTTPServer)


def measure(folder: Path, parts: Collection[str]) -> dict[str, object]:
    """The large shop is built in `folder`, unless an earlier run has left it there."""
    figures: dict[str, object] = {"vectors": "synthetic"}
    with _serving(channels.LineServer()) as line:
        for name, value in _figures(folder, parts, line):
            progress(f"{name}: {json.dumps(value)}")
            figures[name] = value
    return figures


def _figures(folder: Path, parts: Collection[str], line: channels.LineServer) -> Iterator[tuple[str, object]]:
    if not (folder / "large").exists():
        yield "build_seconds", build(folder / "large")
    set_up(folder / "demo")
    with running(folder / "demo", line.variables) as demo:
        yield "demo_start", footprint.warm_start(demo)
        with running(folder / "large", line.variables) as large:
            yield "large_start", footprint.warm_start(large)
            yield from _side_by_side(demo, large, parts)
    if "load" in parts:
        # Each alone, or the two would halve the memory that they share.
        for size in ("demo", "large"):
            with running(folder / size, line.variables) as shop:
                yield f"{size}_load", footprint.under_load(shop, line)
    if {"streams", "tokens"} & set(parts):
        with (
            _serving(model_server.ModelServer()) as model,
            running(folder / "demo", model.variables | line.variables) as demo,
        ):
            if "streams" in parts:
                yield "streams", streams.at_once(demo, model)
            if "tokens" in parts:
                yield "model_use", tokens.per_thousand_turns(demo, model)


def _side_by_side(demo: Shop, large: Shop, parts: Collection[str]) -> Iterator[tuple[str, object]]:
    if "turns" in parts:
        yield "turn_by_shop_size", turns.by_shop_size(demo, large)
    if "history" in parts:
        yield "turn_by_history", turns.by_history(large)
    if "surfaces" in parts:
        small, big = Survey(demo).milliseconds(), Survey(large).milliseconds()
        worst_first = sorted(big, key=big.__getitem__, reverse=True)
        yield "demo_and_large_ms", {name: [small.get(name), big[name]] for name in worst_first}


@contextmanager
def _serving(server: Server) -> Iterator[Server]:
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
