from itertools import count

from language.steady import holding_steady, steady


def test_a_read_is_kept_only_while_holding_steady():
    read = steady(count().__next__)
    assert [read(), read()] == [0, 1]
    for kept in (2, 3):
        with holding_steady():
            assert [read(), read()] == [kept, kept]
    assert read() == 4
