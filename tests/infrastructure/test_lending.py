import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from infrastructure import lending


@pytest.fixture
def path():
    with TemporaryDirectory(dir="/tmp") as short:
        yield Path(short, "socket")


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
