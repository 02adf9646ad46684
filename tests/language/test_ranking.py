import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from language.ranking import TermIndex, best_first, standardise

documents = st.lists(st.lists(st.sampled_from("abcde"), max_size=5), max_size=6)


def test_bm25_prefers_rare_terms_and_short_documents():
    index = TermIndex.of([["shirt", "blue"], ["shirt", "linen"], ["shirt", "linen", "long", "sleeve"], ["hat", "blue"]])
    assert best_first(index.bm25(["linen", "shirt"]), 3).tolist() == [1, 2, 0]
    assert index.bm25(["linen", "shirt"])[3] == 0


@given(documents, documents)
def test_adding_is_the_same_as_indexing_afresh(first, second):
    added, fresh = TermIndex.of(first) + TermIndex.of(second), TermIndex.of(first + second)
    assert np.array_equal(added.bm25("abcde"), fresh.bm25("abcde"))


def test_a_term_makes_its_debut_once():
    index = TermIndex.of([["a", "b", "a"], ["b"], ["b", "c", "d"]])
    assert index.debuts(after=TermIndex.of([["d"]])).tolist() == [2, 0, 1]


def test_standardising():
    assert standardise(np.array([1, 3], np.float32)).tolist() == [-1, 1]
    assert standardise(np.full(3, 0.1, np.float32)).tolist() == [0, 0, 0]
