from memory.models import Shopper, Turn
from shop_assistant.chat.warm_up import warm_up_chat


def test_it_leaves_nothing_calls_no_model_and_wakes_no_worker(transactional_db, model_server, broker):
    model_server.provider()
    warm_up_chat()
    assert not Shopper.objects.exists()
    assert not Turn.objects.exists()
    assert not model_server.requests
    assert not broker.exists("default", "bulk")
