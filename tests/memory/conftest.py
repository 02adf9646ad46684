import pytest

from language import reader
from tests.fixtures.meanings import labelled
from tests.memory.talking import line_of


@pytest.fixture(autouse=True)
def exact_reading(monkeypatch):
    """Memory is tested apart from the reader's weights: a text means what its marks say."""
    monkeypatch.setattr(reader, "read", lambda text, *_context: labelled(line_of(text)))
