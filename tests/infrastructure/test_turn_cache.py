from itertools import count

from infrastructure.turn_cache import once_a_turn, turn_cache


def test_a_read_is_kept_only_while_turn_cache():
    read = once_a_turn(count().__next__)
    assert [read(), read()] == [0, 1]
    for kept in (2, 3):
        with turn_cache():
            assert [read(), read()] == [kept, kept]
    assert read() == 4
