"""What all of `up` takes: time to its first answer, and memory over many turns at full speed."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import psutil

from benchmarks.messages import visits
from benchmarks.scale import channels
from benchmarks.scale.surfaces import Survey
from benchmarks.scale.turns import import_history
from benchmarks.shop import Shop

ROUNDS, VISITS_A_ROUND = 5, 25
CLIENTS = 4
LINE_MESSAGES_A_ROUND = 20


def warm_start(shop: Shop) -> dict[str, float]:
    """Call it as soon as the shop is healthy."""
    healthy_at = time.perf_counter()
    shop.client().say(f"first-{time.time_ns()}", "first", "สวัสดีค่ะ มีเสื้อเชิ้ตลินินสีขาวไหมคะ")
    answered_at = time.perf_counter()
    return {
        "answered_after_s": round(answered_at - shop.started_at, 1),
        "first_turn_ms": round((answered_at - healthy_at) * 1000),
    }


def under_load(shop: Shop, line: channels.LineServer) -> dict[str, object]:
    """After every surface has been used, so that all is loaded. Each round begins with messages on LINE."""
    shop.client().settle()  # The model sits its exam.
    Survey(shop).call_everything(next(visits(seed=7)))
    import_history(shop.client(), f"imported-{time.time_ns()}", islice(visits(seed=8), 10))
    replies_before = line.replies
    script, megabytes, turns, seconds = visits(seed=4), [], 0, 0.0
    with ThreadPoolExecutor(CLIENTS) as clients:
        for _ in range(ROUNDS):
            batch, started = list(islice(script, VISITS_A_ROUND)), time.perf_counter()
            for visit in batch[:LINE_MESSAGES_A_ROUND]:
                channels.line_message(shop.client(), f"U{time.time_ns()}", visit[1])
            turns += sum(clients.map(partial(_visit, shop), batch))
            shop.client().settle()
            seconds += time.perf_counter() - started
            megabytes.append(pss_megabytes(shop))
    by_round = {name: [each.get(name) for each in megabytes] for name in megabytes[0]}
    return {
        "turns": turns,
        "turns_a_second": round(turns / seconds),
        "replies_on_line": line.replies - replies_before,
        "pss_mb_by_round": by_round,
    }


def _visit(shop: Shop, visit: list[str]) -> int:
    client, shopper = shop.client(), f"visitor-{time.time_ns()}"
    client.remember(shopper)
    return len([client.say(shopper, "visit", text) for text in visit])


def pss_megabytes(shop: Shop) -> dict[str, int]:
    """By program. Postgres and Valkey may have been started by another command, so they are known by their folder."""
    up, sizes = psutil.Process(shop.pid), Counter[str]()
    family = {up, *up.children(recursive=True)}
    for process in psutil.process_iter(["cwd", "name"]):
        if process in family or Path(process.info["cwd"] or "/").is_relative_to(shop.folder):
            with suppress(psutil.NoSuchProcess):
                command = process.cmdline()
                name = command[command.index("service") + 1] if "service" in command else process.info["name"]
                sizes["up" if process == up else name] += process.memory_full_info().pss
    return {name: round(size / 1e6) for name, size in {"total": sizes.total(), **sizes}.items()}
