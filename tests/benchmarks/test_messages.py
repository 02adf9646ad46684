from itertools import chain, islice

from benchmarks.messages import visits


def test_ten_thousand_messages_are_all_different():
    assert len(set(chain.from_iterable(islice(visits(), 1000)))) == 10_000
