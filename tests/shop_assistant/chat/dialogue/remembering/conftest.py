from dataclasses import replace

import pytest

from memory.shoppers import set_consent
from tests.fixtures.meanings import labelled, text_of


@pytest.fixture
def write(send):
    """Sends a line of training/labels.md with exactly its meaning, but for the fields given."""

    def write(line, *, conversation=None, **fields):
        where = {"conversation": conversation} if conversation else {}
        return send(text_of(line), meaning=replace(labelled(line), **fields), **where)

    return write


@pytest.fixture
def tap(send):
    return lambda answer, button, **more: send(answer.as_json()["choices"][button]["text"], **more)


@pytest.fixture
def fully_remembered(shopper):
    set_consent(shopper, remember_sensitive=True, source="api")
