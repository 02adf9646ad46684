import json
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from http.server import HTTPServer
from pathlib import Path
from typing import TypeVar

from benchmarks.scale import channels, commands, footprint, model_server, streams, surfaces, tokens, turns
from benchmarks.scale.building import build, set_up
from benchmarks.shop import Shop, call, running
from benchmarks.timing import progress

Figures = Iterator[tuple[str, object]]
Server = TypeVar("Server", bound=HTTPServer)


def measure(folder: Path, parts: Collection[str]) -> dict[str, object]:
    """The large shop is built in `folder`, unless an earlier run has left it there."""
    figures: dict[str, object] = {"vectors": "synthetic"}
    with _serving(channels.LineServer()) as line:
        for name, value in _figures(folder, parts, line):
            progress(f"{name}: {json.dumps(value)}")
            figures[name] = value
    return figures


def _figures(folder: Path, parts: Collection[str], line: channels.LineServer) -> Figures:
    demo, large = folder / "demo", folder / "large"
    if not large.exists():
        build(large)
    for shop in (demo, large):
        set_up(shop)
        call(shop, "benchmarks.scale.owning", "catch_up()")
    if {"turns", "history", "surfaces"} & set(parts):
        with running(demo, line.variables) as small:
            yield "demo_start", footprint.warm_start(small)
            with running(large, line.variables) as big:
                yield "large_start", footprint.warm_start(big)
                yield from _side_by_side(small, big, parts)
    with _serving(model_server.ModelServer()) as model:
        if "load" in parts:
            # Alone, or the two shops would halve the memory that they share.
            with running(large, model.variables | line.variables) as big:
                yield "large_load", footprint.under_load(big, line)
        if {"streams", "tokens"} & set(parts):
            with running(demo, model.variables | line.variables) as small:
                yield from _with_a_model(small, model, parts)
    if "imports" in parts:
        yield "imports", commands.import_twice()
    if "commands" in parts:
        yield "demo_commands_s", commands.each_once(demo)
        yield "large_commands_s", commands.each_once(large)


def _side_by_side(demo: Shop, large: Shop, parts: Collection[str]) -> Figures:
    if "turns" in parts:
        yield "turn_by_shop_size", turns.by_shop_size(demo, large)
    if "history" in parts:
        yield "turn_by_history", turns.by_history(large)
    if "surfaces" in parts:
        yield "demo_and_large_ms", surfaces.side_by_side(demo, large)


def _with_a_model(demo: Shop, model: model_server.ModelServer, parts: Collection[str]) -> Figures:
    if "streams" in parts:
        yield "streams", streams.at_once(demo, model)
    if "tokens" in parts:
        yield "model_use", tokens.per_thousand_turns(demo, model)


@contextmanager
def _serving(server: Server) -> Iterator[Server]:
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
