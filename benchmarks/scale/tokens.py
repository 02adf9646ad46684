"""What 1,000 turns cost in model calls and tokens, beside an assistant that sends the whole history every time."""

import json
from itertools import islice
from statistics import mean
from time import time_ns

from benchmarks.messages import visits
from benchmarks.scale.model_server import Json, ModelServer, shop_data
from benchmarks.shop import Shop

SHOPPERS, VISITS_EACH = 10, 10
BYTES_A_TOKEN = 4


def per_thousand_turns(shop: Shop, model: ModelServer) -> dict[str, object]:
    client, script = shop.client(), visits(seed=5)
    client.settle()  # The model sits its exam.
    model.exchanges.clear()
    turns = history_tokens = 0
    for _ in range(SHOPPERS):
        shopper, history = f"regular-{time_ns()}", 0
        client.remember(shopper)
        for number, visit in enumerate(islice(script, VISITS_EACH)):
            for text in visit:
                reply = client.say(shopper, f"visit {number}", text)
                turns, history_tokens = turns + 1, history_tokens + history + _tokens(reply)
                history += _tokens([{"role": "user", "content": text}, {"role": "assistant", "content": reply}])
            client.settle()
    sent = sum(
        _tokens([request["messages"], request.get("tools"), request.get("response_format"), text])
        for request, text in model.exchanges
    )
    replies = [request for request, _ in model.exchanges if shop_data(request)]
    return {
        "turns": turns,
        "calls": len(model.exchanges),
        "calls_for_replies": len(replies),
        "tokens": sent,
        "full_history_calls": turns,
        "full_history_tokens": round(history_tokens + turns * mean(map(_without_memory, replies))),
    }


def _without_memory(request: Json) -> int:
    """What the baseline must send too: the rules, the tools, the shop's data and the message."""
    rules, *_recent, latest = request["messages"]
    return _tokens([rules, latest, request.get("tools")]) - _tokens(shop_data(request).get("memory", ""))


def _tokens(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()) // BYTES_A_TOKEN
