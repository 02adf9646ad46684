import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from memory.recall.history import MOST_RECENT_VECTORS, History, Row
from memory.recall.scoring import signals

WORDS = ["cat", "tea", "linen", "shoe"]
turns = st.lists(st.tuples(st.integers(1, 3), st.integers(0, 5), st.lists(st.sampled_from(WORDS))), min_size=1)


def rows_of(turns):
    vectors = np.random.default_rng(0).normal(size=(len(turns), 4)).astype(np.float32)
    return [
        Row(number, number, conversation, at, "user", "", number % 2 == 0, False, " ".join(words), vectors[number - 1])
        for number, (conversation, at, words) in enumerate(turns, 1)
    ]


def scored(history):
    return np.array(list(signals(history, "cat tea", history.cosines(np.ones(4, np.float32))).values()))


@given(turns, st.randoms())
def test_growing_by_pieces_with_late_vectors_is_the_same_as_loading_at_once(turns, random):
    rows, grown, late = rows_of(turns), History(), []
    for row in rows:
        grown = grown.extended([row._replace(vector=None)])
        late.append(row)
        if random.random() < 0.5:
            grown = grown.extended([late.pop(random.randrange(len(late)))])
    assert grown.awaiting_vectors == [row.id for row in late]
    grown, whole = grown.extended(late), History().extended(rows)
    assert grown.checksum == whole.checksum
    assert np.allclose(scored(grown), scored(whole), atol=1e-4)


@given(turns)
def test_neighbours_are_those_before_and_after_in_the_same_conversation(turns):
    windows = History().extended(rows_of(turns)).windows
    for conversation in (1, 2, 3):
        own = sorted((at, place) for place, (said_in, at, _) in enumerate(turns) if said_in == conversation)
        padded = [len(turns)] * 2 + [place for _, place in own] + [len(turns)] * 2
        assert [windows[:, place].tolist() for _, place in own] == [padded[n : n + 5] for n in range(len(own))]


def test_each_turn_keeps_its_vector_past_a_full_block():
    rows, history = rows_of([(1, 0, [])] * (2 * MOST_RECENT_VECTORS + 5)), History()
    for row in rows:
        history = history.extended([row])
    assert np.allclose(history.cosines(np.eye(4, dtype=np.float32)[0]), [row.vector[0] for row in rows])


def test_a_vector_of_another_size_is_left_out():
    first, second = rows_of([(1, 0, []), (1, 1, [])])
    history = History().extended([first]).extended([second._replace(vector=np.ones(9))])
    assert history.awaiting_vectors == [second.id]
