from datetime import timedelta

from django.db import connection
from django.utils import timezone

from shop_assistant.channels.line import events, worker
from shop_assistant.channels.line.models import Chat, Event


def test_a_chat_has_one_worker_even_when_its_connection_changes(transactional_db, phone, line, monkeypatch):
    taken = []

    def handle_on_another_connection(waiting):
        mine = connection.connection
        connection.close()
        while (other := connection.pool.getconn()) is not mine:
            connection.pool.putconn(other)
        taken.append(mine)
        monkeypatch.setattr(worker, "handle", events.handle)
        worker.process_chat(waiting[0].chat_id)
        assert not line.sent
        return events.handle(waiting)

    monkeypatch.setattr(worker, "handle", handle_on_another_connection)
    try:
        phone.send(phone.message(kind="sticker"))
        phone.send(phone.message(kind="sticker"))
    finally:
        for each in taken:
            connection.pool.putconn(each)
    assert line.ways == ["reply", "reply"]


def test_a_dead_workers_claim_lapses(phone, line):
    phone.post(phone.message(kind="sticker"))
    Chat.objects.update(claimed_until=timezone.now() + timedelta(minutes=1))
    phone.wait()
    assert not line.sent
    Chat.objects.update(claimed_until=timezone.now())
    phone.wait()
    assert line.ways == ["reply"]


def test_a_worker_that_outlasts_its_claim_repeats_nothing(phone, make_product):
    phone.post(phone.event("postback", postback={"data": f"do=add&product={make_product().pk}"}))
    read_earlier = list(Event.objects.all())
    phone.wait()
    events.handle(read_earlier)
    assert phone.shopper.cart_lines.get().quantity == 1
