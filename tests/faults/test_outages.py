"""One shop meets every fault in turn. The last test waits, once, for all the work that they interrupted."""

import json
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
import redis

from infrastructure import folders
from tests.faults.traffic import (
    PRIVATE,
    SETTLING_SECONDS,
    WORDING,
    Gate,
    Traffic,
    purpose,
    say,
    tell_history,
    text_of,
    usual_reply,
)
from tests.fixtures.model_server import HANG_UP, Reply, choice, delta, ending, refuses
from tests.processes import wait_for

pytestmark = pytest.mark.usefixtures("model")


def kill(shop, name):
    """Returns once `up` has started another."""

    def find():
        return (shop.services() | shop.servers()).get(name)

    victim = wait_for(find)
    victim.kill()
    wait_for(lambda: find() not in {None, victim})


def test_the_web_server_is_killed_while_a_model_writes_to_someone_who_never_asks_again(shop, model):
    shopper = shop.new_shopper()
    with Gate(model, "reply") as gate, ThreadPoolExecutor() as pool:
        lost = pool.submit(shop.api.post, f"shoppers/{shopper}/messages", json={"text": text_of(0)})
        gate.wait()
        with Traffic(shop):
            kill(shop, "web")
        assert isinstance(lost.exception(), httpx2.TransportError)


def test_the_worker_is_killed_in_the_middle_of_a_summary(shop, model):
    with Gate(model, "summary") as gate:
        tell_history(shop.api, shop.new_shopper(), 20)
        gate.wait()
        with Traffic(shop):
            kill(shop, "worker")


def test_postgres_is_killed_in_the_middle_of_a_summary(shop, model):
    with Gate(model, "summary") as gate:
        tell_history(shop.api, shop.new_shopper(), 20)
        gate.wait()
        with Traffic(shop):
            kill(shop, "postgres")


@pytest.mark.parametrize("fault", ["killed", "flushed"])
def test_the_broker_loses_messages_that_no_worker_has_taken(shop, fault):
    workers = [shop.services()[name] for name in ("worker", "bulk")]
    with Traffic(shop), redis.Redis(unix_socket_path=str(folders.socket_folder(shop.folder) / "valkey.sock")) as broker:
        try:
            for worker in workers:
                worker.suspend()
            for _ in range(2):
                tell_history(shop.api, shop.new_shopper(), 20)
            assert broker.llen("default") + broker.llen("bulk")
            kill(shop, "valkey") if fault == "killed" else broker.flushall()
        finally:
            for worker in workers:
                worker.resume()


def test_the_bulk_worker_is_killed_with_vectors_to_make(shop):
    with Traffic(shop):
        tell_history(shop.api, shop.new_shopper(), 200)
        kill(shop, "bulk")


def test_a_reader_leaves_in_the_middle_of_a_stream(shop, model):
    shopper, opening = (
        shop.new_shopper(),
        "Let me have a look at what we have for you, which will take only a moment or two. " * 3,
    )
    request = {"json": {"text": text_of(0), "ref": "0"}, "headers": {"Accept": "text/event-stream"}}
    with Gate(model, "reply", first_parts=[delta(choice([1]) + opening)]):
        with shop.api.stream("POST", f"shoppers/{shopper}/messages", **request) as stream:
            assert next(stream.iter_lines()) == "event: delta"
        with Traffic(shop):
            pass
    wait_for(lambda: shop.replies_to(shopper) == [(text_of(0), 1)])
    assert say(shop.api, shopper, 0)["reply"].startswith(opening + WORDING)


def test_a_backup_taken_under_traffic_holds_all_that_was_acknowledged(shop, new_shop, tmp_path):
    with Traffic(shop) as traffic:
        before = dict(traffic.acknowledged)
        shop.run("backup", tmp_path / "backup")
    assert "already running" in shop.run("restore", tmp_path / "backup", check=False).stderr
    new_shop.run("restore", tmp_path / "backup")
    answered = (
        "import json; from memory.models import Turn; from collections import Counter;"
        "print(json.dumps(Counter(Turn.objects.exclude(reply_to=None).values_list('shopper__external_id', flat=True))))"
    )
    restored = json.loads(new_shop.run("shell", "--no-imports", "-c", answered).stdout)
    assert all(restored[shopper] >= messages for shopper, messages in before.items())


MISBEHAVIOUR = {
    "hangs": None,
    "answers 429": refuses(429, PRIVATE),
    "answers 500": refuses(500, PRIVATE),
    "sends a web page": Reply([f"<html>{PRIVATE}</html>"], headers={"Content-Type": "text/html"}),
    "sends broken JSON": Reply([f'data: {{"choices": {PRIVATE}\n\n']),
    "sends deep JSON": Reply([f"data: {'[' * 100_000}\n\n"]),
    "sends the wrong shape": Reply([{"choices": [{"delta": {"content": {PRIVATE: 1}, "tool_calls": 7}}]}, *ending()]),
    "sends what cannot be stored": Reply([delta("Here\0 \ud800"), *ending(usage={"prompt_tokens": 10**30})]),
    "hangs up": Reply([delta("Here is"), HANG_UP]),
}


@pytest.mark.parametrize("fault", MISBEHAVIOUR)
def test_the_model(shop, model, fault):
    def wake_provider(timeout):
        shop.rows("UPDATE providers_provider SET cooldown_until = NULL, timeout = %s", timeout)

    def summarise_someone():
        wake_provider(timeout=1)
        shopper = shop.new_shopper()
        tell_history(shop.api, shopper, 20)
        wait_for(lambda: shop.summaries_of(shopper) == [20], SETTLING_SECONDS)
        return "summary" in asked

    def was_asked_for_a_reply():
        wake_provider(timeout=1)
        return "reply" in asked

    def misbehave(request):
        asked.add(purpose(request))
        return MISBEHAVIOUR[fault] or model.hangs()

    asked = set()
    try:
        model.default = misbehave
        # Any failure starts a cooldown, so that is cleared until it has failed at both.
        wait_for(summarise_someone)
        with Traffic(shop):
            wait_for(was_asked_for_a_reply)
    finally:
        model.default = usual_reply
        wake_provider(timeout=600)


def test_a_database_error_that_quotes_the_shopper_is_logged_without_their_words(shop):
    shop.rows("ALTER TABLE memory_turn ADD CONSTRAINT sabotage CHECK (ref <> 'refused')")
    response = shop.api.post("shoppers/ann/messages", json={"text": PRIVATE, "ref": "refused"})
    assert (response.status_code, PRIVATE in response.text) == (500, False)
    wait_for(lambda: "sabotage" in shop.output)
    assert PRIVATE not in shop.logs()


def test_all_that_was_interrupted_is_finished_once_and_by_itself(shop):
    shop.settle()
    wait_for(lambda: not shop.rows("SELECT 1 FROM chat_unanswered"), SETTLING_SECONDS)
    for (shopper,) in shop.rows("SELECT external_id FROM memory_shopper"):
        messages, summaries = len(shop.replies_to(shopper)), shop.summaries_of(shopper)
        assert summaries == sorted(set(summaries))
        assert max(summaries, default=0) == messages - messages % 20
    # Only the shopper who never asked again sent no `ref`.
    assert not shop.rows(
        "SELECT 1 FROM memory_turn said LEFT JOIN memory_turn reply ON reply.reply_to_id = said.id"
        " WHERE said.role = 'user' AND said.ref = '' GROUP BY said.id HAVING count(reply.id) <> 1"
    )
