import json

import httpx2

from memory.models import Turn

HISTORY = [
    {"role": "user", "text": "We are walking the Inca trail", "at": "2025-03-01T09:00:00", "ref": "a"},
    {"role": "assistant", "text": "Enjoy it!", "ref": "b", "name": None},
]


def test_a_message_sent_twice_gets_one_answer(api, make_product):
    make_product("Linen Shirt", price=590)
    first, again = (api.post("shoppers/ann/messages", {"text": "linen shirt", "ref": "1"}).json() for _ in range(2))
    assert first["products"][0]["variants"][0]["price"] == "590.00"
    assert again["id"] == first["id"]
    assert [turn["role"] for turn in api.get("shoppers/ann/messages").json()["results"]] == ["user", "assistant"]
    assert api.get(f"shoppers/ann/messages?after={first['id']}").json()["results"] == []


def test_a_label_is_private_to_its_shopper(api):
    api.post("shoppers/ann/messages", {"text": "hello", "conversation": "today"})
    assert api.get("shoppers/bob/messages?conversation=today").json()["count"] == 0


def test_an_answer_streams(asgi_server, api_key):
    url = f"{asgi_server}/api/v1/shoppers/ann/messages"
    headers = {"Authorization": f"Bearer {api_key}", "Accept": "text/event-stream"}
    response = httpx2.post(url, json={"text": "สวัสดี"}, headers=headers, timeout=60)
    *deltas, answer = [json.loads(line[5:]) for line in response.text.splitlines() if line.startswith("data:")]
    assert "".join(delta["text"] for delta in deltas) == answer["reply"] != ""
    assert "required" in httpx2.post(url, json={}, headers=headers).json()["detail"]


def test_history_is_stored_once_without_a_reply_and_recalled(api):
    api.put("shoppers/ann", {"remember": True})
    assert [api.post("shoppers/ann/turns", {"turns": HISTORY}).json()["stored"] for _ in range(2)] == [2, 0]
    assert Turn.objects.count() == 2
    [found] = api.post("shoppers/ann/recall", {"query": "Inca trail", "limit": 1}).json()["turns"]
    assert (found["ref"], found["at"]) == ("a", "2025-03-01T02:00:00+00:00")  # Nine in Bangkok.


def test_one_bad_turn_is_named_and_none_is_stored(api):
    response = api.post("shoppers/ann/turns", {"turns": [*HISTORY, {"role": "robot", "text": "Beep"}]})
    assert response.json()["detail"].startswith("turns.2.role:")
    assert not Turn.objects.exists()
