import json

import httpx2

from shop_assistant.channels.line import tasks
from tests.line_server import signed
from tests.processes import wait_for


def test_a_real_worker_answers_through_the_proxy(behind_nginx, phone, line, worker):
    body = json.dumps({"events": [phone.message("hello"), phone.message("I wear size M")]}).encode()
    for _delivery in range(2):
        response = httpx2.post(f"{behind_nginx}/webhooks/line/", content=body, headers=signed(body), timeout=60)
        assert response.status_code == 200
    wait_for(lambda: line.sent)
    assert phone.conversation.turns.count() == 3


def test_the_sweep_finds_what_a_lost_task_left(transactional_db, phone, line, broker, request):
    phone.post(phone.message("hello"))
    broker.flushall()
    request.getfixturevalue("worker")
    tasks.sweep()
    assert wait_for(lambda: line.sent)[0][1] == phone.user
