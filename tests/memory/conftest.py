import pytest


@pytest.fixture(autouse=True)
def read_exactly(exact_reading):
    """Memory is tested apart from the reader's weights."""
