"""Through real workers and a real broker."""

from django.utils import timezone

from memory import tasks
from memory.imported_history import SHORT_IMPORT, import_history
from memory.models import Shopper
from memory.recall import indexing
from memory.shoppers import set_consent
from tests.fixtures.model_server import says
from tests.memory.talking import age, chat, say, values, visit
from tests.processes import wait_for


def twenty_messages(conversation):
    chat(conversation, 19)
    say(conversation, "And jackets?", reply="Here they are.")


def covered(shopper):
    return list(shopper.profiles.order_by("pk").values_list("turns_covered", flat=True))


def test_twenty_messages_make_a_profile_and_the_sweep_finds_what_woke_nobody(worker, conversation, other_shopper):
    twenty_messages(conversation)
    wait_for(lambda: covered(conversation.shopper))

    say(visit(other_shopper, "his"), "I wear size L")
    age(other_shopper, hours=1)
    assert tasks.pending() > 0
    tasks.sweep.delay()
    tasks.sweep.delay()
    wait_for(lambda: tasks.pending() == 0)
    assert (covered(conversation.shopper), covered(other_shopper)) == ([20], [1])


def test_a_long_imported_history_is_read_by_a_worker(worker, conversation):
    said = ["I am allergic to peanuts", *["thanks"] * SHORT_IMPORT]
    set_consent(conversation.shopper, remember_sensitive=True, source="api")
    import_history(conversation, [{"role": "user", "text": text} for text in said])
    wait_for(lambda: tasks.pending() == 0)
    assert values(conversation.shopper) == ["peanut"]


def test_a_worker_killed_while_it_writes_neither_skips_nor_doubles(worker, conversation, model_server):
    model_server.provider()
    model_server.script(model_server.hangs(), says("Keeps asking about jackets."))
    twenty_messages(conversation)
    wait_for(lambda: model_server.requests)
    worker[0].wait_or_kill(deadline=0)
    assert covered(conversation.shopper) == []

    Shopper.objects.update(summarising_until=timezone.now())
    worker[0].start()
    tasks.sweep.delay()
    wait_for(lambda: tasks.pending() == 0)
    assert covered(conversation.shopper) == [20]


def test_replies_close_together_wake_the_worker_once(transactional_db, broker, monkeypatch):
    monkeypatch.setattr(indexing, "_embeds_at", 0)
    monkeypatch.setattr(indexing, "GATHER_SECONDS", 30)
    for _ in range(3):
        indexing.wake_embedder()
    assert broker.llen("bulk") == 1
