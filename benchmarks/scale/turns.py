"""A turn's time in a large shop against a small one, and with a long history against a short one."""

from collections.abc import Iterable, Mapping
from itertools import chain, islice
from time import sleep, time_ns

from benchmarks.messages import visits
from benchmarks.shop import Client, Shop
from benchmarks.timing import Timings, ratio

WARM_UP_VISITS, VISITS = 10, 60
HISTORIES = (500, 5000)


def by_shop_size(demo: Shop, large: Shop) -> dict[str, object]:
    """Each visit is another shopper's, who has been before."""
    clients, script = {"demo": demo.client(), "large": large.client()}, visits(seed=2)
    for visit_count in (WARM_UP_VISITS, VISITS):
        timings = {size: Timings() for size in clients}
        today = {f"returning-{time_ns()}-{number}": next(script) for number in range(visit_count)}
        for shopper, earlier in zip(today, script, strict=False):
            for client in clients.values():
                import_history(client, shopper, [earlier])
        for client in clients.values():
            client.settle()
        for shopper, visit in today.items():
            _take_turns(visit, {size: (client, shopper) for size, client in clients.items()}, timings)
    return _compared(timings["large"], timings["demo"], names=("large_ms", "demo_ms"))


def by_history(shop: Shop) -> dict[str, object]:
    client, script = shop.client(), visits(seed=3)
    sides = {str(turns): (client, f"with-{turns}-turns-{time_ns()}") for turns in HISTORIES}
    for turns, (_, shopper) in sides.items():
        import_history(client, shopper, islice(script, int(turns) // 20))
    client.settle()
    timings = {turns: Timings() for turns in sides}
    for visit in islice(script, VISITS // 3):
        _take_turns(visit, sides, timings)
    short, long = sides
    return _compared(timings[long], timings[short], names=(f"{long}_turns_ms", f"{short}_turns_ms"))


def while_catching_up(shop: Shop) -> dict[str, object]:
    client, timings = shop.client(), Timings()
    pending = client.api("GET", "status")["pending"]
    while client.api("GET", "status")["pending"] == pending:  # The sweep has not found the work yet.
        sleep(0.5)
    for number, visit in enumerate(islice(visits(seed=2), VISITS // 2)):
        _take_turns(visit, {"": (client, f"meanwhile-{number}")}, {"": timings})
    return {"turn_ms": timings.as_json(), "pending": [pending, client.api("GET", "status")["pending"]]}


def import_history(client: Client, shopper: str, history: Iterable[list[str]]) -> None:
    client.remember(shopper)
    for number, visit in enumerate(history):
        pairs = (
            [{"role": "user", "text": text}, {"role": "assistant", "text": f"About that: {text}"}] for text in visit
        )
        client.api("POST", f"shoppers/{shopper}/turns", {"conversation": f"past {number}", "turns": [*chain(*pairs)]})


def _take_turns(visit: list[str], sides: Mapping[str, tuple[Client, str]], timings: Mapping[str, Timings]) -> None:
    conversation, order = str(time_ns()), list(sides)
    for text in visit:
        order.reverse()  # Whoever goes second finds the embedding cached, if the two share a shop.
        for side in order:
            client, shopper = sides[side]
            with timings[side].timed():
                client.say(shopper, conversation, text)


def _compared(more: Timings, less: Timings, *, names: tuple[str, str]) -> dict[str, object]:
    return {"p95_ratio": ratio(more.p95, less.p95), names[0]: more.as_json(), names[1]: less.as_json()}
