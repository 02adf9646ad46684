import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client

import pytest

from infrastructure import lending
from shop_assistant.local.servers import networks_socket


@pytest.fixture
def path(request):
    return networks_socket().with_name(request.node.name[-30:])


def invert(number):
    return 1 / number, threading.get_ident()


def ask(path, number):
    return lending._ask(path, partial(invert, number))


def test_results_and_errors_come_back(path):
    lending.lend_at(path)
    result, thread = ask(path, 2)
    assert (result, thread == threading.get_ident()) == (0.5, False)
    with pytest.raises(ZeroDivisionError):
        ask(path, 0)


def test_a_borrower_waits_for_a_lender_that_is_starting_again(path):
    path.touch()
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(ask, path, 4)
        with pytest.raises(TimeoutError):
            asked.result(0.05)
        lending.lend_at(path)
        assert asked.result(10)[0] == 0.25


def test_a_borrower_gives_up_in_the_end(path, monkeypatch):
    monkeypatch.setattr(lending, "PATIENCE_SECONDS", 0)
    with pytest.raises(FileNotFoundError):
        ask(path, 2)


def test_a_caller_without_the_key_is_refused_and_stops_nobody(path):
    lending.lend_at(path)
    with pytest.raises(AuthenticationError):
        Client(str(path), authkey=b"a guess")
    assert ask(path, 2)[0] == 0.5
